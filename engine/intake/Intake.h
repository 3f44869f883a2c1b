#pragma once

#include "core/source/FileKind.h"
#include "model/Entrant.h"

#include <stop_token>

class QFileInfo;

namespace ringside {

/// Unchecked entrants, and how the folders and archives that they came from were understood.
struct Intake {
    std::vector<Entrant> entrants;
    std::vector<Import> imports;
};

/// How bots are looked for.
struct SearchOptions {
    BotRecogniser recogniser;
    /// The setting of that name.
    QString entry;
    std::stop_token stop;
    /// The files that are given as a class, one by one.
    QStringList classFiles;
};

/// The entrants in a file, a folder or an archive, each with its student. Throws Error for an archive that
/// cannot be unpacked.
Intake entrantsAt(const QFileInfo& place, const SearchOptions& options);

/// The bot in one student's file, folder or archive.
Entrant replacementAt(const QString& path, const SearchOptions& options);

/// Makes guests of the bots that were given by themselves, if a whole class enters beside them.
void settleGuests(std::vector<Entrant>& entrants);

/// Whether it is a plain folder of students that was given beside a class, and is more likely the
/// instructor's.
bool mayBeBaselines(const Import& import, const std::vector<Import>& all);

} // namespace ringside
