#pragma once

#include "games/referee/RefereeOutput.h"
#include "games/referee/RefereeSession.h"

namespace ringside::referee {

/// What the log calls the program.
Keyword speaker();

/// The base of the referees that leave the rules to the organiser's program. Whatever goes wrong with that
/// program is a RefereeFailure.
class OutsideReferee : public Referee {
public:
    /// `program` is null if it has not been read, and the match can then not begin.
    OutsideReferee(const Program* program, MatchSetup setup);

    void begin(const MatchEnvironment& environment, const ProcessFinder& processOf) override;
    Step next() final;
    std::vector<Placing> placings() const final;
    std::span<const ProtocolLine> exchangeSoFar() const final {
        return m_session ? m_session->log().start() : std::span<const ProtocolLine>();
    }
    std::vector<ProtocolLine> close() final { return m_session->close(); }

protected:
    /// The next step, or else the outcomes. Throws RefereeError or Fault for the program's failures.
    virtual std::variant<Step, SeatOutcomes> advance() = 0;
    /// What the organiser might change, after a failure; empty if nothing.
    virtual Message failureAdvice() const = 0;

    int seatCount() const { return static_cast<int>(m_faults.size()); }
    const Settings& settings() const { return *m_setup.settings; }
    std::chrono::milliseconds timeout() const {
        return std::chrono::milliseconds(settings().integer("referee-time"));
    }
    bool ignoresErrors() const { return settings().text("referee-errors") == u"ignore"; }

    const Program* m_program;
    MatchSetup m_setup;
    std::unique_ptr<RefereeSession> m_session;
    /// Each seat's first.
    std::vector<std::optional<Fault>> m_faults;

private:
    [[noreturn]] void fail(const Message& cause);
    Step nextDisqualification();

    QStringList m_names;
    /// Empty until the program has decided the match.
    SeatOutcomes m_outcomes;
    int m_seatsJudged = 0;
};

} // namespace ringside::referee
