#include "games/referee/RelayReferee.h"

#include "core/FrameContent.h"
#include "core/Text.h"
#include "games/Answers.h"
#include "games/referee/OutsideReferee.h"

#include <QCborArray>
#include <QJsonDocument>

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

/// What follows the command, with its spaces as they are.
QByteArray argumentOf(const QByteArray& line) {
    return line.trimmed().sliced(line.simplified().split(' ').first().size()).trimmed();
}

Frame shownFrame(const QByteArray& line, int seats) {
    const QByteArray argument = argumentOf(line);
    if (!argument.startsWith('{'))
        return frameOf({{"caption", QString::fromUtf8(argument)}});
    const QJsonDocument shown = QJsonDocument::fromJson(argument);
    if (!shown.isObject() || !isValidFrame(shown.object(), seats))
        throwNonsense(line);
    return frameOf(shown.object());
}

QStringList legalMoves(const QByteArray& line) {
    const QByteArray argument = argumentOf(line);
    const QStringList moves = argument.startsWith('[')
                                  ? QJsonDocument::fromJson(argument).toVariant().toStringList()
                                  : QString::fromUtf8(argument).simplified().split(u' ', Qt::SkipEmptyParts);
    if (moves.isEmpty() || moves.size() > ListQuestion::maxMoves || moves.join(u' ').contains(u'\n'))
        throwNonsense(line);
    return moves;
}

std::vector<Score> scoresIn(const QByteArray& line, int seats) {
    std::vector<Score> scores;
    bool areNumbers = true;
    for (const QByteArray& word : line.simplified().split(' ').sliced(1)) {
        bool isNumber = false;
        scores.push_back(word.toLongLong(&isNumber));
        areNumbers &= isNumber;
    }
    if (!areNumbers || std::ssize(scores) != seats)
        throw RefereeError(Text::deferred("did not give one whole number for each seat after ###Score"));
    return scores;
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
    void answerLine(const QByteArray& line) override {
        m_answer = line;
        if (!m_legal.isEmpty() && !m_legal.contains(answerText(line))) {
            m_faults[m_speaker].emplace(
                Verdict::Illegal, Text::deferred("answered \"%1\"").arg(shownAnswer(line)),
                Text::deferred("the legal moves were %1").arg(printable(m_legal.join(", ").left(300))));
            m_answer.reset();
        }
    }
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
        for (int seat = 0; seat < seatCount(); ++seat) {
            outcomes[seat].isError = m_faults[seat].has_value();
            outcomes[seat].score = m_scores.empty() ? outcomes[seat].score : m_scores[seat];
        }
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
        if (std::exchange(m_isTurnEndDue, false))
            return step::TurnEnd{};
        while (!passOnAnswers()) {
            // After one ###Error, the referee may still have another for the seat that is left.
            if (!m_end.empty() || survivors() <= (m_isDecidedByError && m_setup.revision > 1 ? 0 : 1))
                return std::nullopt;
            m_line = m_session->sandbox().receiveRawLine(timeout());
            if (m_line.simplified().split(' ').first() == "###Show")
                return show();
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
        if (m_legal.isEmpty())
            return step::AskLine{m_speaker};
        return step::AskLine{m_speaker,
                             &m_question.emplace(m_session->log().questionFor(m_speaker, m_legal))};
    }

    Step show() {
        m_listener.reset();
        Frame frame = shownFrame(m_line, seatCount());
        if (!m_scores.empty() && !frame.content.contains(QLatin1String("scores"))) {
            QCborArray scores;
            for (const Score score : m_scores)
                scores << qint64{score};
            frame.content.insert(QLatin1String("scores"), scores);
        }
        const Frame* stored = m_session->log().endTurnWith(std::move(frame), m_line.size());
        m_session->requireWithinLimits();
        m_isTurnEndDue = stored != nullptr;
        return stored ? Step(step::Show{stored}) : step::TurnEnd{};
    }

    /// True if a bot must be asked for another. One that has failed answers with empty lines, so that the
    /// others can play on.
    bool passOnAnswers() {
        for (; m_answersOwed > 0 && (m_answer || m_faults[m_speaker]); --m_answersOwed) {
            const QByteArray answer = std::exchange(m_answer, std::nullopt).value_or(QByteArray());
            m_session->note(ProtocolLine::Direction::FromBot, m_speaker, answer);
            m_session->sandbox().send(answer + '\n');
            m_legal.clear();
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
        } else if (command == "###Legal") {
            m_legal = legalMoves(m_line);
            m_session->log().countRequest();
            m_session->requireWithinLimits();
        } else if (command == "###Score") {
            m_session->noteOwn(line);
            m_scores = scoresIn(line, seatCount());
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
    /// From ###Legal, for the next answer.
    QStringList m_legal;
    std::optional<ListQuestion> m_question;
    std::vector<Score> m_scores;
    bool m_isTurnEndDue = false;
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

bool speaksRelay(const Program& program, const MatchSetup& setup, const MatchEnvironment& environment) {
    RefereeSession session(program, setup, environment);
    session.sandbox().send(seedLine(setup) + startLine(setup));
    session.sandbox().awaitIdle(std::chrono::milliseconds(500),
                                std::chrono::milliseconds(setup.settings->integer("referee-time")));
    return ('\n' + session.sandbox().takeAnswers()).contains("\n###");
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
