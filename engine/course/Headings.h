#pragma once

#include <QString>

namespace ringside {

// What the headings and the ids in a gradebook mean. `system` is a course system's name, or empty for plain
// files.

/// "Username"
QString keyHeadingOf(const QString& system);
/// Whether a column could be the one that says who each student is.
bool mayHoldKeys(const QString& heading, const QString& system);
/// Whether a column describes the students, and so cannot take grades.
bool describesStudents(const QString& heading);
/// Without what the system adds: "[Total Pts: 10 Score] |1281892" or "(4711)".
QString titleOfHeading(QString heading);

/// The same however a spreadsheet has left it: in any case, and a number without its leading zeros or with
/// ".0". For plain files, where it is a name, also without accents and with its words in any order.
QString comparableId(const QString& id, const QString& system);
/// The comparableId() in a cell of the students' column.
QString keyInCell(const QString& cell, const QString& system);

} // namespace ringside
