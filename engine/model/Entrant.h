#pragma once

#include "core/Keywords.h"
#include "model/Submission.h"

namespace ringside {

/// Something that the check on entry found.
struct Finding {
    QString code;
    Status status = Status::Rejected;
    QString detail;
    QString file;
    int line = 0; ///< From 1; 0 if it has none.
    /// The input.txt that it failed on, if any.
    QString position;

    bool operator==(const Finding&) const = default;
};

struct Entrant {
    QString name;
    QString origin; ///< The name of the file or folder that it came from.
    BotSource source;
    bool isChecked = false;
    bool isBuilt = false;
    std::vector<Finding> findings;
    /// Entered after the start: seated in a match while it ran, or added to a ladder.
    bool isLatecomer = false;
    QString author;
    Submission submission;
    Ruling ruling = Ruling::None;
    /// For one that comes from an earlier tournament: that one's label, and its rank there.
    QString term;
    int termRank = 0;

    /// The worst of its findings, unless the organiser has ruled otherwise.
    Status status() const;
    /// Whether it builds and passes its check, as grading sees it.
    bool passes() const;
    bool hasFinding(const QString& code) const;
    /// The input.txt that its trial failed on, if any.
    QString failedPosition() const;
    /// Makes it that one of its versions, to be checked afresh.
    void useVersion(int index);

    bool operator==(const Entrant&) const = default;
};

/// Tells namesakes apart: the second "kim" becomes "kim (2)".
QStringList distinctNames(QStringList names);

} // namespace ringside
