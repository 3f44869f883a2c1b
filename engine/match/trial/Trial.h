#pragma once

#include "bots/BotInterface.h"

namespace ringside {

/// The qualifying positions: a few hundred decisions from real matches against built-in players, at tables of
/// every small size. They are the same for everyone, whatever the tournament's seed, and the first is the
/// opening.
class Trial {
public:
    explicit Trial(const BuildContext& context);

    Seat firstSeat() const { return seatIn(0, firstQuestion().seat); }
    const Question& firstQuestion() const { return m_opening->question(); }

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

    MatchSetup setupOf(int match) const;
    Seat seatIn(int match, int index) const;
    Outcome play(const Bot& bot, const Plan& plan) const;
    /// Against the opponent that the trial has for that match.
    Plan planFor(int match) const;
    /// `moves` are those of each match of the trial.
    bool repeats(const Bot& bot, const BotSource& source, const std::vector<std::vector<Move>>& moves) const;
    bool isPurelyRandom(const Bot& bot, const std::vector<Move>& firstMoves) const;
    /// For a bot whose moves differ from run to run.
    bool isPurelyRandomOnceSeeded(const BotSource& source) const;
    /// The forfeit, unless a program that the bot started is at fault.
    Finding blame(Finding forfeit) const;
    /// For a bot whose process waits in `idleProcesses`.
    bool resetsItself(const Bot& bot, const std::vector<Move>& firstMoves,
                      IdleProcessPool& idleProcesses) const;
    std::vector<Finding> findingsFor(const QString& codes, const BotSource& source) const;
    QByteArray identityOf(const BotSource& source) const;

    const BuildContext& m_context;
    Settings m_settings;
    std::unique_ptr<TurnBasedReferee> m_opening;
};

} // namespace ringside
