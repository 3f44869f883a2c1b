#pragma once

#include "bots/Bot.h"

#include <span>

namespace ringside {

/// One process in which a bot plays many matches at once, each in a lane of its own. After any exception it
/// is of no more use.
class BatchProcess {
public:
    struct Opening {
        int lane = 0;
        Seed seed = 0;
    };
    struct Asked {
        std::uint32_t lane = 0;
        /// From Question::asPackedCall().
        std::uint32_t question = 0;
    };
    using PrintSink = std::function<void(std::size_t asked, QByteArrayView output)>;

    virtual ~BatchProcess() = default;

    /// Puts those lanes in fresh state.
    virtual void open(std::span<const Opening> openings) = 0;
    /// A move for each. Throws Fault if anything is amiss, which is no verdict yet.
    virtual std::vector<Move> decide(std::span<const Asked> asked, const PrintSink& onPrint,
                                     const std::stop_token& stop) = 0;
    /// Starts ending it, so that many can end at once.
    virtual void dismiss() = 0;
};

/// Swapping more in and out costs as much as a round trip.
constexpr qint64 maxLaneBytes = qint64{64} * 1024;

/// Whether a bot's variables are all its state.
struct BatchFit {
    int stateBytes = 0;
    /// Empty if they are.
    Message whyNot;
};

/// What a bot that can give a BatchProcess has to offer.
class BatchProcessFactory {
public:
    virtual ~BatchProcessFactory() = default;

    /// The memory that one match takes.
    virtual qint64 laneBytes(const Settings& settings) const = 0;
    /// Whether a match is sure to fit its lane. Otherwise laneBytes() is an estimate.
    virtual bool isSmall(const Settings& settings) const = 0;
    /// Does not wait.
    virtual std::unique_ptr<BatchProcess> start(const Seat& seat, int lanes) const = 0;
};

} // namespace ringside
