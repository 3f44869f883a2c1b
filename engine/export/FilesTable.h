#pragma once

#include "core/Report.h"
#include "model/Entrant.h"
#include "model/Import.h"

#include <memory>

namespace ringside {

/// What became of one file that was given.
struct FileOutcome {
    SetAsideFile file;
    /// The one that it is part of, or that it could have been.
    std::optional<EntrantId> entrant;
};

/// Every file of every attempt, once.
std::vector<FileOutcome> outcomesOfFiles(const std::vector<Entrant>& entrants,
                                         const std::vector<Import>& imports);
/// One row for each of those, or only for each that is set aside.
std::unique_ptr<Report> filesReport(const std::vector<Entrant>& entrants, const std::vector<Import>& imports,
                                    bool onlySetAside = false);

/// A line for each import: how many students were found, and in which layout.
QStringList importSummary(const std::vector<Import>& imports);
/// A line for each reason that files were set aside for, with up to `maxNames` of their names.
QStringList setAsideSummary(const std::vector<Entrant>& entrants, const std::vector<Import>& imports,
                            qsizetype maxNames);

} // namespace ringside
