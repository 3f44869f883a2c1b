#pragma once

#include "bots/Bot.h"
#include "core/Finding.h"
#include "games/MatchRules.h"
#include "toolchain/Builder.h"

namespace ringside {

struct Build {
    BotPointer bot; ///< Null if it cannot play.
    QString name;   ///< Set if the bot names itself.
    std::vector<Finding> findings;
    Interface interface = Interface::None; ///< Set if building has settled which it is.

    QString author;

    static Build refused(Finding finding) { return {nullptr, {}, {std::move(finding)}}; }
};

struct BuildContext : BuildOptions {
    BuildContext(const MatchRules& rules, Builder builder, bool isDebug = false)
        : BuildOptions{std::move(builder), BotLimits(rules.settings), isDebug}, rules(rules) {}

    const MatchRules& rules;
    /// Where the game waits between trials. Null if every process must be new.
    IdleProcessPool* gameProcesses = nullptr;
};

/// How the bots of one interface are recognised and built.
class BotInterface {
public:
    virtual ~BotInterface() = default;

    virtual Interface kind() const = 0;
    /// Whether its bots are C functions, which Ringside links with a main of its own.
    virtual bool isCFunction() const { return false; }
    /// False for a game whose bots cannot have this interface.
    virtual bool suits(const Game& /*game*/) const { return true; }
    /// Whether `file` is the main file of such a bot for `game`.
    virtual bool recognises(const BotFile& /*file*/, const Game& /*game*/) const { return false; }

    virtual Build build(const BotSource& source, const BuildContext& context) const = 0;
};

/// In the order in which they are offered a file.
const std::vector<const BotInterface*>& allInterfaces();

/// Builds by the interface that `source`, or its bot.json, names. A bot's problems come back as findings;
/// only Ringside's are thrown.
Build buildBot(BotSource source, const BuildContext& context);

} // namespace ringside
