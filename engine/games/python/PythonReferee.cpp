#include "games/python/PythonReferee.h"

#include "core/Error.h"
#include "core/FrameContent.h"
#include "core/Text.h"
#include "games/Answers.h"
#include "games/ExchangeLog.h"
#include "games/ExchangeTranscript.h"
#include "games/python/GameProcess.h"
#include "games/python/PythonGame.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>
#include <set>

namespace ringside::python {

namespace {

/// For a forfeit that the game's side has found.
Fault faultNamed(const QString& cause, const QStringList& details) {
    const QString first = printable(details.value(0).left(300)).simplified();
    if (cause == u"missing")
        return {Verdict::Crash, Text::deferred("has no \"%1\"").arg(first),
                Text::deferred("check the spelling of its functions and classes")};
    if (cause == u"text")
        return {Verdict::Illegal, Text::deferred("answered %1").arg(first),
                Text::deferred("that is text: return the move itself, without quotes")};
    if (cause == u"illegal" && first == u"None")
        return {Verdict::Illegal, Text::deferred("answered %1").arg(first),
                Text::deferred("check for a missing return")};
    if (cause == u"illegal")
        return {Verdict::Illegal, Text::deferred("answered %1").arg(first),
                Text::deferred("the legal moves were %1").arg(printable(details.value(1)))};
    return cause == u"rule" ? Fault(Verdict::Illegal, Text::deferred("the game says \"%1\"").arg(first))
                            : badAnswerFault(cause);
}

class PythonReferee : public Referee {
public:
    PythonReferee(const Program& program, const GameDescription& description, MatchSetup setup)
        : m_program(program),
          m_description(description),
          m_setup(std::move(setup)),
          m_faults(m_setup.entrants.size()),
          m_scores(m_faults.size()) {}

    void begin(const MatchEnvironment& environment, const ProcessFinder& /*processOf*/) override {
        const Settings& settings = *m_setup.settings;
        QJsonArray values;
        for (const Parameter& parameter : m_description.parameters)
            values << QJsonArray{parameter.name, parameter.type, settings.text(parameter.settingName())};
        m_names = environment.names;
        m_process.emplace(m_program, QJsonObject{{"seats", seatCount()}, {"settings", values}},
                          GameProcess::Limits{std::chrono::milliseconds(settings.integer("game-time")),
                                              settings.integer("game-memory") * mebibyte},
                          m_setup.deal, environment);
    }

    Step next() override {
        if (std::exchange(m_isTurnEndDue, false))
            return step::TurnEnd{};
        try {
            while (!m_isOver) {
                if (const std::optional<Step> step = takeRequest())
                    return *step;
            }
        } catch (const Fault& fault) {
            fail(fault);
        }
        if (m_hasOpenTurn || m_log.turnsDone() == 0)
            m_log.endTurn();
        return step::Result{};
    }

    void answerLine(const QByteArray& line) override { m_process->reply(line); }

    void takeForfeit(const Fault& fault) override {
        m_faults[m_seat] = fault;
        m_process->reply(reply::forfeit + fault.cause.english().toUtf8());
    }

    std::vector<Placing> placings() const override {
        std::vector<std::pair<bool, double>> merits;
        merits.reserve(m_faults.size());
        for (const std::optional<Fault>& fault : m_faults)
            merits.emplace_back(!fault, !fault && m_hasResult ? m_scores[merits.size()] : 0);
        std::vector<Placing> placings;
        for (const int rank : ranksBy(merits))
            placings.push_back({std::llround(m_scores[placings.size()] * scoreScale), rank});
        return placings;
    }

    std::span<const ProtocolLine> exchangeSoFar() const override { return m_log.start(); }

    std::vector<ProtocolLine> close() override {
        m_log.addOwnText(m_process->close());
        return m_log.finish();
    }

private:
    using Direction = ProtocolLine::Direction;

    int seatCount() const { return static_cast<int>(m_faults.size()); }
    bool hasForfeit() const { return std::ranges::any_of(m_faults, &std::optional<Fault>::has_value); }

    /// The game is the organiser's, but a file that was mailed may hold any.
    static void requireSense(bool condition) {
        if (!condition)
            throw Fault(Verdict::Illegal,
                        Text::deferred("sent Ringside a message that it does not understand"));
    }

    /// Nothing for one that needs no step.
    std::optional<Step> takeRequest() {
        const GameProcess::Request request =
            m_postponed ? *std::exchange(m_postponed, std::nullopt) : m_process->receive();
        m_log.countRequest();
        if (const Message problem = m_log.lengthProblem(); !problem.isEmpty())
            throw Fault(Verdict::Timeout, m_process->withPlace(problem));
        const QByteArray& action = request.action;
        if (action == "show")
            return show(request.bodies.value(0));
        if (action == "end") {
            m_hasResult = takeScores(request.header["scores"]);
            requireSense(m_hasResult || hasForfeit());
            m_isOver = true;
            return std::nullopt;
        }
        m_seat = request.seat;
        requireSense(m_seat >= 0 && m_seat < seatCount() && !m_faults[m_seat]);
        if (action == "answer") {
            addLine(Direction::FromBot, request.log);
            m_answered.insert(m_seat);
            return std::nullopt;
        }
        if (action == "forfeit")
            return disqualify(request.header);
        // A game that shows nothing still has turns: each ends before a seat is asked again.
        if (m_answered.contains(m_seat) && (action != "call" || !request.log.isEmpty())) {
            m_postponed = request;
            m_log.endTurn();
            startTurn();
            return step::TurnEnd{};
        }
        return call(request);
    }

    void addLine(Direction direction, const QByteArray& line) {
        m_log.add(direction, m_seat, line);
        m_hasOpenTurn = true;
    }

    void startTurn() {
        m_answered.clear();
        m_hasOpenTurn = false;
    }

    bool takeScores(const QJsonValue& scores) {
        if (scores.toArray().size() != seatCount())
            return false;
        for (int seat = 0; seat < seatCount(); ++seat)
            m_scores[seat] = std::clamp(scores[seat].toDouble(), -1e12, 1e12);
        return true;
    }

    Step show(const QByteArray& json) {
        const QJsonObject shown = QJsonDocument::fromJson(json).object();
        takeScores(shown["scores"]);
        Frame frame = frameOf(shown);
        requireSense(frame.seat.value_or(0) >= 0 && frame.seat.value_or(0) < seatCount());
        const Frame* stored = m_log.endTurnWith(std::move(frame), json.size());
        startTurn();
        m_isTurnEndDue = stored != nullptr;
        return stored ? Step(step::Show{stored}) : step::TurnEnd{};
    }

    Step disqualify(const QJsonObject& header) {
        takeForfeit(faultNamed(header["cause"].toString(), header["details"].toVariant().toStringList()));
        Fault& fault = *m_faults[m_seat];
        fault.cause =
            Text::deferred("%1 in %2").arg(fault.cause, Text::deferred("turn %1").arg(m_log.turnsDone() + 1));
        return step::Disqualify{m_seat, &fault};
    }

    Step call(const GameProcess::Request& request) {
        using Kind = BotRequest::Kind;
        static const QHash<QByteArray, Kind> kinds{{"load", Kind::Load},       {"call", Kind::Call},
                                                   {"start", Kind::Start},     {"send", Kind::Send},
                                                   {"receive", Kind::Receive}, {"run", Kind::Run}};
        const auto listed = [&](const QString& key) {
            return request.header[key].toVariant().toStringList();
        };
        requireSense(kinds.contains(request.action));
        m_request = {kinds[request.action],
                     m_log.turnsDone(),
                     request.bodies,
                     listed("args"),
                     {},
                     request.header["read"].toString()};
        for (const QString& name : listed("files"))
            m_request.files.push_back({name, request.bodies.value(std::ssize(m_request.files))});
        if (!request.log.isEmpty())
            addLine(Direction::ToBot, request.log);
        for (const QByteArray& text : m_request.kind == Kind::Send || m_request.kind == Kind::Run
                                          ? request.bodies
                                          : QByteArrayList()) {
            for (const QByteArray& line : text.left(longestAnswer).trimmed().split('\n'))
                addLine(Direction::ToBot, line);
        }
        if (const QStringList legal = listed("legal"); !legal.isEmpty())
            m_request.question = &m_question.emplace(m_log.questionFor(
                m_seat, legal.mid(0, ListQuestion::maxMoves), request.header["told"].toString()));
        return step::Call{m_seat, &m_request};
    }

    void fail(const Fault& fault) {
        // Few games expect to go on after a forfeit, and the bot must not escape it.
        if (hasForfeit()) {
            m_log.addOwnText((Message::joined({fault.cause, fault.advice}, "\n").text() + u'\n' +
                              Text::tr("[gave no result after the forfeit, so the others tie]"))
                                 .toUtf8());
            m_isOver = true;
            return;
        }
        constexpr int linesShown = 6;
        const std::vector<ProtocolLine> exchange = m_log.finish();
        const QStringList last = lastLinesOf(exchange, m_names, speaker(), linesShown);
        const QString printed = printable(QString::fromUtf8(m_process->close().right(1000))).trimmed();
        throw GameFailure(Message::joined(
            {Text::deferred("The game failed in a match of %1: %2").arg(m_names.join(", "), fault.cause),
             fault.advice.english().contains(u'\n') ? fault.advice : Message(),
             printed.isEmpty() ? Message() : Text::deferred("It printed:") + u'\n' + printed,
             last.isEmpty() ? Message() : Text::deferred("The last messages:") + u'\n' + last.join(u'\n')},
            "\n"));
    }

    const Program& m_program;
    const GameDescription& m_description;
    MatchSetup m_setup;
    QStringList m_names;
    std::optional<GameProcess> m_process;
    ExchangeLog m_log;
    std::vector<std::optional<Fault>> m_faults;
    /// What play() has returned, or else what it has last shown.
    std::vector<double> m_scores;
    bool m_hasResult = false;
    bool m_isOver = false;

    /// The seat of the latest request.
    int m_seat = 0;
    BotRequest m_request;
    std::optional<ListQuestion> m_question;
    /// One that has come, and belongs to the next turn.
    std::optional<GameProcess::Request> m_postponed;
    std::set<int> m_answered;
    bool m_hasOpenTurn = false;
    bool m_isTurnEndDue = false;
};

} // namespace

std::unique_ptr<Referee> pythonReferee(const Program& program, const GameDescription& description,
                                       const MatchSetup& setup) {
    return std::make_unique<PythonReferee>(program, description, setup);
}

} // namespace ringside::python
