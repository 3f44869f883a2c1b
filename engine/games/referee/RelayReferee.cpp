#include "games/referee/RelayReferee.h"

#include "core/Text.h"
#include "games/Answers.h"
#include "games/referee/OutsideReferee.h"

namespace ringside::referee {

namespace {

/// The lines that one ###Output may ask for.
constexpr int maxAnswersAsked = 100'000;

[[noreturn]] void throwNonsense(const QByteArray& line) {
    throw RefereeError(
        Text::deferred("printed \"%1\", which the relay protocol does not allow").arg(shownAnswer(line)));
}

int numberIn(const QByteArray& line, int word, int highest) {
    bool isNumber = false;
    const int number = line.split(' ').value(word).toInt(&isNumber);
    if (!isNumber || number < 0 || number > highest)
        throwNonsense(line);
    return number;
}

QByteArray seedLine(const MatchSetup& setup) {
    return setup.settings->isOn("referee-seed") ? "###Seed " + shortSeed(setup.deal).toUtf8() + '\n'
                                                : QByteArray();
}

QByteArray startLine(const MatchSetup& setup) {
    return "###Start " + QByteArray::number(std::ssize(setup.entrants)) + '\n';
}

class RelayReferee : public OutsideReferee {
public:
    using OutsideReferee::OutsideReferee;

    void begin(const MatchEnvironment& environment, const ProcessFinder& processOf) override {
        OutsideReferee::begin(environment, processOf);
        m_session->sandbox().send(seedLine(m_setup) + startLine(m_setup));
    }
    void answerLine(const QByteArray& line) override { m_answer = line; }
    void takeForfeit(const Fault& fault) override { m_faults[m_speaker] = fault; }

protected:
    std::variant<Step, SeatOutcomes> advance() override {
        std::exception_ptr failure;
        try {
            if (const std::optional<Step> step = nextRequest())
                return *step;
        } catch (const Fault&) {
            failure = std::current_exception();
        } catch (const RefereeError&) {
            failure = std::current_exception();
        }
        for (const QByteArray& line : m_session->sandbox().takeNewOutput().split('\n')) {
            if (line.startsWith("###Error"))
                takeError(line.simplified());
        }
        // Few referees expect the empty lines of a bot that has forfeited already. Stopping the run would
        // stop it at this match for ever, so the others tie.
        if (failure && survivors() == seatCount())
            std::rethrow_exception(failure);
        if (failure && !m_isDecidedByError)
            m_session->noteOwn(Text::tr("[gave no result after the forfeit, so the others tie]").toUtf8());

        SeatOutcomes outcomes = m_end.empty() || m_isDecidedByError ? SeatOutcomes(seatCount()) : m_end;
        for (int seat = 0; seat < seatCount(); ++seat)
            outcomes[seat].isError = m_faults[seat].has_value();
        return outcomes;
    }

    Message failureAdvice() const override {
        return settings().isOn("referee-seed")
                   ? Text::deferred("If it does not expect ###Seed as its first line, set referee-seed=off.")
                   : QString();
    }

private:
    int survivors() const {
        return static_cast<int>(
            std::ranges::count_if(m_faults, [](const std::optional<Fault>& fault) { return !fault; }));
    }

    /// Nothing once the match is over.
    std::optional<Step> nextRequest() {
        while (!passOnAnswers()) {
            // After one ###Error, the referee may still have another for the seat that is left.
            if (!m_end.empty() || survivors() <= (m_isDecidedByError && m_setup.revision > 1 ? 0 : 1))
                return std::nullopt;
            m_line = m_session->sandbox().receiveRawLine(timeout());
            if (m_line.startsWith("###")) {
                obey(m_line.simplified());
            } else if (!m_listener) {
                m_session->noteOwn(m_line);
            } else {
                const int seat = *m_listener;
                m_session->note(ProtocolLine::Direction::ToBot, seat, m_line);
                if (!m_faults[seat])
                    return step::Tell{seat, m_line};
            }
        }
        return step::AskLine{m_speaker};
    }

    /// True if a bot must be asked for another. One that has failed answers with empty lines, so that the
    /// others can play on.
    bool passOnAnswers() {
        for (; m_answersOwed > 0 && (m_answer || m_faults[m_speaker]); --m_answersOwed) {
            const QByteArray answer = std::exchange(m_answer, std::nullopt).value_or(QByteArray());
            m_session->note(ProtocolLine::Direction::FromBot, m_speaker, answer);
            m_session->sandbox().send(answer + '\n');
        }
        return m_answersOwed > 0;
    }

    void obey(const QByteArray& line) {
        const QByteArray command = line.split(' ').first();
        m_listener.reset();
        if (command == "###Input") {
            m_listener = numberIn(line, 1, seatCount() - 1);
        } else if (command == "###Output") {
            m_speaker = numberIn(line, 1, seatCount() - 1);
            m_answersOwed = numberIn(line, 2, maxAnswersAsked);
        } else {
            m_session->noteOwn(line);
            if (command == "###End") {
                m_end = outcomesOfEnd(line.sliced(command.size()), seatCount());
                return;
            }
            if (command != "###Error")
                throwNonsense(line);
            takeError(line);
            m_isDecidedByError = survivors() <= 1;
        }
    }

    void takeError(const QByteArray& line) {
        if (ignoresErrors())
            return;
        std::optional<Fault>& fault = m_faults[numberIn(line, 1, seatCount() - 1)];
        const QString why = printable(QString::fromUtf8(line).section(u' ', 2).left(200));
        const Message advice = why.contains("###Start") && settings().isOn("referee-seed")
                                   ? Text::deferred("if it does not expect ###Seed, set referee-seed=off")
                                   : QString();
        if (!fault)
            fault.emplace(Verdict::Illegal, Text::deferred("the referee says \"%1\"").arg(why), advice);
    }

    QByteArray m_line;
    std::optional<int> m_listener;
    int m_speaker = 0;
    int m_answersOwed = 0;
    std::optional<QByteArray> m_answer;
    /// What ###End has said.
    SeatOutcomes m_end;
    /// Whether an ###Error has left one seat or none, so that ###End has nothing to add.
    bool m_isDecidedByError = false;
};

qint64 answersAskedFor(const QByteArray& printed) {
    qint64 count = 0;
    for (const QByteArray& line : printed.split('\n')) {
        if (line.startsWith("###Output"))
            count += line.simplified().split(' ').value(2).toInt();
    }
    return count;
}

} // namespace

std::unique_ptr<Referee> relayReferee(const Program* program, const MatchSetup& setup) {
    return std::make_unique<RelayReferee>(program, setup);
}

Message relayStartProblem(const Program& program, const MatchSetup& setup,
                          const MatchEnvironment& environment) {
    constexpr std::chrono::milliseconds quiet{100};
    const std::chrono::milliseconds timeout(setup.settings->integer("referee-time"));
    RefereeSession session(program, setup, environment);
    Sandbox& referee = session.sandbox();

    // One that reads ###Start before its first answer can ask for none yet.
    referee.send(seedLine(setup));
    if (!referee.awaitIdle(quiet, timeout) || referee.hasEnded())
        return {};
    const qint64 asked = answersAskedFor(referee.takeAnswers());
    if (asked < 1 || asked > maxAnswersAsked)
        return {};

    // One that skips the line, or reads it only now, still waits for an answer after these.
    referee.send(startLine(setup).repeated(asked));
    referee.awaitIdle(quiet, timeout);
    if (!referee.hasEnded() && !referee.takeAnswers().contains("###"))
        return {};
    return setup.settings->isOn("referee-seed")
               ? Text::deferred("The referee does not expect the ###Seed line, so it mistook ###Start for a "
                                "bot's reply. Set referee-seed=off.")
               : Text::deferred(
                     "The referee mistook ###Start for a bot's reply. It must read that line first.");
}

} // namespace ringside::referee
