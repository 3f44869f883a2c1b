#pragma once

#include <QString>

namespace ringside {

// What the headings and the cells of a gradebook or a roster mean.

/// Whether a column could say who each student is.
bool mayIdentifyStudents(const QString& heading);
/// Whether a column describes the students, and so cannot take grades.
bool describesStudents(const QString& heading);
bool isFirstNameHeading(const QString& heading);
bool isLastNameHeading(const QString& heading);
bool isFullNameHeading(const QString& heading);
bool isGroupHeading(const QString& heading);
/// Whether a column holds the very ids that a course system's download has.
bool holdsIdsOf(const QString& system, const QString& heading);
/// Without what the system adds: "[Total Pts: 10 Score] |1281892" or "(4711)".
QString titleOfHeading(QString heading);

/// The same however a spreadsheet has left it: in any case, and a number without its leading zeros or with
/// ".0".
QString comparableId(const QString& id);
/// The same for a name, also without accents and with its words in any order.
QString comparableName(const QString& name);
/// Only its letters and digits, as course systems put a name into a file's.
QString lettersOf(const QString& name);
/// "11" for Moodle's "Participant 11", in any language. Empty for any other text.
QString participantNumber(const QString& cell);
/// "Average", "Points Possible" and their like.
bool isSummaryLabel(const QString& cell);

} // namespace ringside
