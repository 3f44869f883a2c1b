#include "games/referee/OutsideReferee.h"

#include "core/Error.h"
#include "core/Text.h"
#include "games/ExchangeTranscript.h"

namespace ringside::referee {

Keyword speaker() {
    return {"referee", Text::tr("Referee")};
}

OutsideReferee::OutsideReferee(const Program* program, MatchSetup setup)
    : m_program(program), m_setup(std::move(setup)), m_faults(m_setup.entrants.size()) {}

void OutsideReferee::begin(const MatchEnvironment& environment, const ProcessFinder& /*processOf*/) {
    if (!m_program)
        throw Error(Text::deferred("This tournament has no referee."));
    m_names = environment.names;
    m_session = std::make_unique<RefereeSession>(*m_program, m_setup, environment);
}

Step OutsideReferee::next() {
    try {
        if (m_outcomes.empty()) {
            const std::variant<Step, SeatOutcomes> news = advance();
            if (const Step* step = std::get_if<Step>(&news))
                return *step;
            m_outcomes = std::get<SeatOutcomes>(news);
        }
    } catch (const RefereeError& error) {
        fail(error.cause);
    } catch (const Fault& fault) {
        fail(fault.cause +
             (fault.verdict == Verdict::Timeout
                  ? " (" + Text::deferred("check for an infinite loop, or output that is not flushed") + u')'
                  : QString()));
    }
    return nextDisqualification();
}

Step OutsideReferee::nextDisqualification() {
    while (m_seatsJudged < seatCount()) {
        const int seat = m_seatsJudged++;
        if (!m_outcomes[seat].isError)
            continue;
        std::optional<Fault>& fault = m_faults[seat];
        if (!fault)
            fault.emplace(
                Verdict::Illegal, Text::deferred("the referee reported an error"),
                m_session->awaitedSince(seat)
                    ? Text::deferred("it had not answered the last line, so it may have been too slow")
                    : QString());
        return step::Disqualify{seat, &*fault};
    }
    return step::Result{};
}

std::vector<Placing> OutsideReferee::placings() const {
    std::vector<std::pair<bool, qint64>> merits;
    for (const SeatOutcome& outcome : m_outcomes)
        merits.emplace_back(!outcome.isError, outcome.isError ? 0 : -outcome.place);
    std::vector<Placing> placings;
    for (const int rank : ranksBy(merits))
        placings.push_back({m_outcomes[placings.size()].score, rank});
    return placings;
}

void OutsideReferee::fail(const Message& cause) {
    constexpr int linesShown = 25;
    std::vector<Message> lines{
        Text::deferred("The referee failed in a match of %1: %2. No bot was penalised.")
            .arg(m_names.join(", "), cause)};
    for (int seat = 0; const std::optional<Fault>& fault : m_faults) {
        if (fault)
            lines.push_back(Text::deferred("%1 had already exited: %2.").arg(m_names[seat], fault->cause));
        ++seat;
    }
    lines.push_back(failureAdvice());
    QStringList files;
    for (const BotFile& file : m_program->files)
        files << file.path;
    if (settings().text("referee-folder").isEmpty() && files.size() < 10)
        lines.push_back(
            Text::deferred("The referee can see only these files: %1. If it needs more, set referee-folder.")
                .arg(files.isEmpty() ? "–" : files.join(", ")));

    if (const QStringList last = lastLinesOf(close(), m_names, speaker(), linesShown); !last.isEmpty())
        lines.push_back(Text::deferred("The last messages:") + u'\n' + last.join(u'\n'));
    throw RefereeFailure(Message::joined(lines, "\n"));
}

} // namespace ringside::referee
