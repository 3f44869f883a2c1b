#pragma once

#include "core/Fault.h"
#include "core/Match.h"
#include "games/BotRequest.h"
#include "games/Question.h"
#include "platform/SandboxOptions.h"

#include <functional>
#include <stop_token>
#include <variant>

namespace ringside {

class RestartableProcess;

struct Placing {
    Score score = 0;
    int rank = 1;
    /// False for a seat that leaves while the others play on.
    bool endsMatch = true;
};

/// What a referee wants done next. Whatever one points to lasts until the next.
namespace step {

/// A seat chooses a move.
struct Ask {
    const Question* question;
};
/// A seat answers with a line of text.
struct AskLine {
    int seat = 0;
    /// Set if the line must be one of some moves.
    const Question* question = nullptr;
};
/// A seat carries out a Python game's request, and its reply is taken as a line.
struct Call {
    int seat;
    const BotRequest* request;
};
/// A seat is sent a line of text.
struct Tell {
    int seat = 0;
    QByteArrayView line;
};
/// A frame is stored. Its turn is filled in.
struct Show {
    const Frame* frame;
};
/// A seat forfeits by the referee's own judgement.
struct Disqualify {
    int seat;
    const Fault* fault;
};
/// A seat has nothing more to decide.
struct Leave {
    int seat = 0;
    Placing placing;
};
/// The match can be shown, paused or joined here.
struct TurnEnd {};
/// The match is over.
struct Result {};

} // namespace step

using Step = std::variant<step::Ask, step::AskLine, step::Call, step::Tell, step::Show, step::Disqualify,
                          step::Leave, step::TurnEnd, step::Result>;

class IdleProcessPool;

/// What a referee that runs a program needs to know of its match.
struct MatchEnvironment {
    QStringList names;
    Isolation isolation = Isolation::Bubblewrap;
    std::stop_token stop;
    /// Null if every process must be new.
    IdleProcessPool* idleProcesses = nullptr;
};

/// Keeps the rules of one match. It calls no bot: it gives its next step, and is told what came of it.
class Referee {
public:
    using MoveSink = std::function<void(const Question&, Move)>;
    /// Null for a seat whose bot is not a program.
    using ProcessFinder = std::function<RestartableProcess*(int seat)>;

    virtual ~Referee() = default;

    /// Comes before the first step. Until then, nothing is run.
    virtual void begin(const MatchEnvironment& /*environment*/, const ProcessFinder& /*processOf*/) {}
    /// Throws Error if the referee itself fails, which is no bot's loss.
    virtual Step next() = 0;

    // One of these three follows each step that asks.
    /// Takes a move that the question allows.
    virtual void answer(Move /*move*/) {}
    virtual void answerLine(const QByteArray& /*line*/) {}
    /// The seat gave no answer, and is not asked again.
    virtual void takeForfeit(const Fault& fault) = 0;

    /// Adds a seat that plays once `turnsBefore` turns are done. Throws Error if the game takes no
    /// latecomers.
    virtual void seatLate(int turnsBefore);
    /// One for each seat. Final once the match is over.
    virtual std::vector<Placing> placings() const = 0;
    /// The start of what close() will give.
    virtual std::span<const ProtocolLine> exchangeSoFar() const { return {}; }
    /// Ends the referee's program, if it has one, and gives all that passed between it and the bots.
    virtual std::vector<ProtocolLine> close() { return {}; }

    /// In place of playing: goes through stored moves. Throws Error if they do not fit the game.
    virtual void replay(const MoveLog& /*log*/, const MoveSink& /*onMove*/) {}
};

/// Ranks seats by `merits`, where more is better and equals share a rank.
template <typename Merit>
std::vector<int> ranksBy(const std::vector<Merit>& merits) {
    std::vector<int> ranks(merits.size(), 1);
    for (std::size_t seat = 0; seat < merits.size(); ++seat) {
        for (const Merit& other : merits)
            ranks[seat] += other > merits[seat] ? 1 : 0;
    }
    return ranks;
}

} // namespace ringside
