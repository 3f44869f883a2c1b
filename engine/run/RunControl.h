#pragma once

#include "match/MatchRunner.h"
#include "model/Entrant.h"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <stop_token>

namespace ringside {

struct BuiltEntrant {
    Entrant entrant;
    BotPointer bot;
};

/// Steers a run from another thread.
class RunControl {
public:
    enum class Pace : std::uint8_t {
        Running,
        Paused,
        OneTurn,  ///< Of the match that is shown live, then paused.
        OneMatch, ///< Then paused.
        OneRound, ///< To the end of the tier or round, then paused.
    };

    explicit RunControl(Pace pace = Pace::Running) : m_pace(pace) {}

    Pace pace() const { return m_pace; }
    void setPace(Pace pace);
    /// Pauses if the pace is still `step`; true if it did.
    bool endStep(Pace step) { return m_pace == step && m_pace.compare_exchange_strong(step, Pace::Paused); }

    /// A wait after each match, for people who are watching.
    std::chrono::milliseconds delay() const { return m_delay; }
    void setDelay(std::chrono::milliseconds delay);

    /// Whether anything but the machine sets the speed.
    bool isSlowed() const { return m_pace != Pace::Running || delay().count() > 0; }

    /// Seats a checked entrant in the match that is shown live, from its next turn.
    void addLatecomer(BuiltEntrant builtEntrant);
    int waitingLatecomers();
    std::vector<BuiltEntrant> takeLatecomers(int max);

    void stop() { m_stop.request_stop(); }
    /// Stops, but leaves a cluster's jobs running for a later run to collect.
    void leave() {
        m_isLeaving = !m_stop.stop_requested();
        stop();
    }
    bool isLeaving() const { return m_isLeaving; }
    std::stop_token stopToken() const { return m_stop.get_token(); }

    /// Both throw Cancelled when `stop` is requested.
    void waitWhilePaused(const std::stop_token& stop);
    void waitOutDelay(const std::stop_token& stop, int times = 1);

private:
    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::atomic<Pace> m_pace;
    std::atomic<std::chrono::milliseconds> m_delay;
    std::vector<BuiltEntrant> m_latecomers;
    std::stop_source m_stop;
    std::atomic<bool> m_isLeaving = false;
};

} // namespace ringside
