#pragma once

#include "core/BotSource.h"
#include "core/Finding.h"
#include "core/Keywords.h"
#include "model/Submission.h"

namespace ringside {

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

    // These follow from the history.
    /// Set if `name` is one that the organiser has chosen, or a student's.
    QString ownName;
    Absence absence = Absence::None;
    QString reasonForAbsence;

    /// The name that is stored, and that bots are told.
    const QString& storedName() const { return ownName.isEmpty() ? name : ownName; }
    void setStoredName(const QString& stored) { (ownName.isEmpty() ? name : ownName) = stored; }
    /// Whether it only stands for a student who has handed in nothing.
    bool isPlaceholder() const {
        return origin.isEmpty() && submission.versions.empty() && source == BotSource();
    }

    /// The worst of its findings, unless the organiser has ruled otherwise.
    Status status() const;
    /// Whether it builds and passes its check, as grading sees it.
    bool passes() const;
    bool hasFinding(const QString& code) const;
    /// The input.txt that its trial failed on, if any.
    QString failedPosition() const;
    /// Makes it that one of its versions, to be checked afresh.
    void useVersion(int index);
    /// A bot that was given by itself has one, though it lists none.
    std::vector<Version> versions() const;
    /// Whether another has taken its place, or it only stands in for another.
    bool isSuperseded() const { return absence == Absence::Replaced || absence == Absence::Regrade; }

    bool operator==(const Entrant&) const = default;
};

} // namespace ringside
