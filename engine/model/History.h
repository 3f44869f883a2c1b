#pragma once

#include "core/Match.h"
#include "core/Settings.h"
#include "model/Regrade.h"

namespace ringside {

/// One thing that was done to a tournament, with all that it changed. It is stored whole or not at all.
struct Action {
    ActionKind kind = ActionKind::Enter;
    /// The name of what it was done to or with: an entrant, a student or a file.
    QString subject;

    std::vector<Change> changes;
    std::vector<Regrade> regrades;
    std::map<EntrantId, Ruling> rulings;
    SettingValues settings;
    /// By number, the matches in which the game failed, and who was ruled to forfeit each.
    std::map<int, EntrantId> forfeits;

    // The store fills these in. A file of format 1 knows no user, and only a regrade's time.
    int afterMatch = 0;
    /// ISO 8601, in UTC.
    QString time;
    QString user;
};

/// Oldest first. A tournament's settings, rulings, regrades and ladder changes all follow from it.
using History = std::vector<Action>;

} // namespace ringside
