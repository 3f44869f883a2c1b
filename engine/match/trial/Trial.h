#pragma once

#include "bots/BotInterface.h"
#include "bots/TrialSetup.h"
#include "platform/IdleProcessPool.h"

namespace ringside {

/// Tries a bot in a few hundred decisions of real matches against built-in players.
class Trial {
public:
    explicit Trial(const BuildContext& context) : m_context(context), m_setup(context) {}

    /// A forfeit, or how the bot uses chance. A bot that has passed before is not played again.
    std::vector<Finding> run(const Bot& bot, const BotSource& source) const;

private:
    struct Plan {
        int match = 0;
        QString opponent = "random";
        /// Another seed for the bot alone.
        int seed = 0;
        /// If set, this built-in's moves are played in the bot's place, which gives it another history of its
        /// own.
        QString standIn;
        int maxTurns = 250;
        IdleProcessPool* idleProcesses = nullptr;
        /// For the wording of a forfeit.
        bool isWholeProgram = false;
    };
    struct Outcome {
        std::vector<Move> moves;
        std::optional<Finding> forfeit;
    };

    Outcome play(const Bot& bot, const Plan& plan) const;
    /// Against the opponent that the trial has for that match.
    Plan planFor(int match) const;
    /// `moves` are those of each match of the trial.
    bool repeats(const Bot& bot, const BotSource& source, const std::vector<std::vector<Move>>& moves) const;
    bool isPurelyRandom(const Bot& bot, const std::vector<Move>& firstMoves) const;
    /// For a bot whose moves differ from run to run.
    bool isPurelyRandomOnceSeeded(const BotSource& source) const;
    /// For a bot whose process waits in `idleProcesses`.
    bool resetsItself(const Bot& bot, const std::vector<Move>& firstMoves,
                      IdleProcessPool& idleProcesses) const;
    std::vector<Finding> findingsFor(const QString& codes, const BotSource& source) const;

    const BuildContext& m_context;
    TrialSetup m_setup;
    /// Where a bot that forks waits between these matches.
    mutable IdleProcessPool m_forkingProcesses;
};

Finding notRepeatableFinding();

} // namespace ringside
