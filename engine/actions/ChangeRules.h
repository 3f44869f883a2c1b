#pragma once

#include "actions/FileToChange.h"
#include "bots/Bot.h"
#include "model/History.h"
#include "model/Rules.h"

namespace ringside {

struct RulesRequest {
    SettingValues values;
    /// Empty to keep it.
    QString format;
    std::optional<Seed> seed;
    /// Whether the stored results may be voided, and played again.
    bool mayVoid = false;

    /// Throws UsageError for a setting that does not belong, or a bad value.
    Rules appliedTo(const Rules& rules) const;
};

/// Nothing has been changed.
class ResultsWouldBeVoided : public Error {
public:
    using Error::Error;
};

/// Before play, any rules. On a ladder, from its next round. Later, whatever leaves the results as they are.
/// Returns what came of it, in words.
QString changeRules(const FileToChange& target, const RulesRequest& request, const RunOptions& runOptions,
                    const std::stop_token& stop);

/// With the settings that differ, the format and the seed among them.
Action changeOfRules(const Rules& before, const Rules& after);

} // namespace ringside
