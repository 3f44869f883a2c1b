#pragma once

#include "bots/Bot.h"
#include "core/Finding.h"
#include "model/Entrant.h"

namespace ringside {

/// Builds an entrant as it is, with or without the trial. Null if it cannot play.
using SourceCheck = std::function<BotPointer(Entrant& entrant, bool withTrial)>;

/// Checks an entrant. If its attempt has several versions that could be the bot, it checks those and becomes
/// the likeliest that passes. One is never passed over for a bot with less evidence, nor if it has the
/// expected name.
BotPointer checkLikeliestVersion(Entrant& entrant, bool withTrial, const SourceCheck& check);

/// For a version that holds no bot, and says why.
Finding findingWithoutBot(const Version& version, const Settings& settings);

} // namespace ringside
