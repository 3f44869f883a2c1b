#include "match/trial/RefereedTrial.h"

#include "bots/TrialSetup.h"
#include "core/Error.h"
#include "core/Names.h"
#include "core/Text.h"
#include "games/Answers.h"
#include "games/ExchangeDifference.h"
#include "games/ExchangeTranscript.h"
#include "games/python/PythonGame.h"
#include "match/MatchSession.h"
#include "match/trial/Trial.h"
#include "platform/IdleProcessPool.h"

namespace ringside {

namespace {

Finding extraOutputFinding(const QByteArray& line) {
    return {"extra-output", Status::Warning,
            Text::deferred("It printed more lines than the referee asked for, such as \"%1\". Extra lines "
                           "are read as its next moves. Print anything other than moves to standard error.")
                .arg(shownAnswer(line))};
}

class RefereedTrial {
public:
    RefereedTrial(const BotPointer& bot, const QString& name, const BuildContext& context)
        : m_context(context),
          m_game(*context.rules.game),
          m_own{name, bot},
          m_opponent(m_own),
          // Of a referee that lists no moves, nothing is known: some call it an error to lose.
          m_isStrict(python::isPythonGame(m_game) || !m_game.builtins().empty()) {}

    bool isStrict() const { return m_isStrict; }

    std::vector<Finding> run() {
        const SessionOptions options = optionsFor(QStringList(m_context.rules.seats().max, m_own.name));
        if (const Message problem = m_game.programProblem(setupOf(0), options.environment);
            !problem.isEmpty())
            return {{refereeStartCode, Status::Warning, problem}};
        if (const std::optional<Finding> problem = buildOpponent())
            return {*problem};
        try {
            return playAll();
        } catch (const GameFailure& failure) {
            return {failureFinding(failure)};
        } catch (const RefereeFailure& failure) {
            return {{refereeFailedCode, Status::Warning, failure.deferredMessage()}};
        }
    }

private:
    struct Contestant {
        QString name;
        BotPointer bot;
    };

    bool playsItself() const { return m_opponent.bot == m_own.bot; }

    int triedSeats() const { return std::clamp(m_context.rules.seats().min, 2, 8); }

    std::optional<Finding> buildOpponent() {
        const std::vector<Builtin> builtins = m_game.builtins();
        if (builtins.empty())
            return std::nullopt;
        const auto random = std::ranges::find(builtins, "random", &Builtin::name);
        const QString name = (random == builtins.end() ? builtins.front() : *random).name;
        const Build build = buildBot({Interface::Builtin, {}, name}, m_context);
        m_opponent = {"builtin:" + name, build.bot};
        return build.bot ? std::nullopt
                         : std::optional(Finding{gameBrokenCode, Status::Warning,
                                                 Text::deferred("The game's own bot %1 does not work: %2")
                                                     .arg(m_opponent.name, build.findings.front().detail)});
    }

    /// The largest table first.
    MatchSetup setupOf(int match) const {
        const MatchRules& rules = m_context.rules;
        return {&rules.settings,
                std::vector<EntrantId>(match == 0 ? rules.seats().max : rules.seats().min),
                deriveSeed(0, SeedPurpose::Check, {match}),
                {},
                rules.revision};
    }

    SessionOptions optionsFor(const QStringList& names) const {
        return {{distinctNames(names), m_context.builder.isolation(), m_context.builder.stop(),
                 m_context.gameProcesses}};
    }

    /// `tried` has the seat of that match's number.
    Playthrough play(int match, const Contestant& tried) {
        const MatchSetup setup = setupOf(match);
        const int count = static_cast<int>(setup.entrants.size());
        QStringList names(count, m_opponent.name);
        names[match] = tried.name;
        const SessionOptions options = optionsFor(names);
        m_names = options.environment.names;
        MatchSession session(m_game, setup, options);
        for (int index = 0; index < count; ++index)
            session.seat(0, (index == match ? tried : m_opponent)
                                .bot->createPlayer(
                                    {.game = &m_game,
                                     .settings = setup.settings,
                                     .index = index,
                                     .seatCount = count,
                                     .name = m_names[index],
                                     .seed = deriveSeed(0, SeedPurpose::Check, {match, index}),
                                     .isolation = options.environment.isolation,
                                     .stop = options.environment.stop,
                                     .idleProcesses = m_context.gameProcesses ? &m_botProcesses : nullptr,
                                     .extraLines = &m_extraLines}));
        while (!session.isOver())
            session.playTurn();
        return session.finish();
    }

    std::vector<Finding> playAll() {
        std::vector<Finding> findings;
        const Playthrough first = play(0, m_own);
        std::optional<Finding> problem = forfeitIn(first, 0);
        for (int seat = 1; seat < triedSeats() && m_isStrict && !problem && !playsItself(); ++seat)
            problem = forfeitIn(play(seat, m_own), seat);
        if (m_isStrict && !problem &&
            !exchangeDifference(answersIn(first), answersIn(play(0, m_own)), m_names, true).isEmpty())
            problem = notRepeatableFinding();
        if (problem)
            findings.push_back(*problem);
        if (!m_extraLines.isEmpty())
            findings.push_back(extraOutputFinding(m_extraLines.first()));
        return findings;
    }

    /// What the game tells a bot may hold the time.
    static std::vector<ProtocolLine> answersIn(const Playthrough& playthrough) {
        std::vector<ProtocolLine> answers = playthrough.exchange;
        std::erase_if(answers, [](const ProtocolLine& passed) {
            return passed.direction == ProtocolLine::Direction::ToBot;
        });
        return answers;
    }

    std::optional<Finding> forfeitIn(const Playthrough& playthrough, int seat) const {
        const auto hasForfeited = [](const SeatNote& note) { return note.verdict != Verdict::Ok; };
        const auto note = !playsItself() && hasForfeited(playthrough.notes[seat])
                              ? playthrough.notes.begin() + seat
                              : std::ranges::find_if(playthrough.notes, hasForfeited);
        if (note == playthrough.notes.end())
            return std::nullopt;
        const QString output = printable(QString::fromUtf8(note->output.right(2000))).trimmed();
        const Message printed =
            output.isEmpty() ? Message() : u'\n' + Text::deferred("It printed:") + u'\n' + output;
        if (playsItself() && !m_isStrict)
            return Finding{keyOf(note->verdict),
                           note->verdict == Verdict::Illegal ? Status::Warning : Status::Rejected,
                           Text::deferred("In a test match against itself: %1").arg(note->cause) + printed};
        if (!playsItself() && note != playthrough.notes.begin() + seat)
            return Finding{
                gameBrokenCode, Status::Warning,
                Text::deferred("The game's own bot %1 does not work: %2").arg(m_opponent.name, note->cause) +
                    printed};
        const Message detail =
            playsItself() ? Text::deferred("In a test match against itself: %1").arg(note->cause)
                          : Text::deferred("In a test match of %1 against builtin:%2: %3")
                                .arg(m_game.deferredTitle(), m_opponent.name.section(u':', 1), note->cause);
        const QStringList last = lastLinesOf(playthrough.exchange, m_names, python::speaker(), 3);
        return blameFor(
            {keyOf(note->verdict), Status::Rejected,
             detail + printed +
                 (last.isEmpty() ? Message()
                                 : u'\n' + Text::deferred("The last messages:") + u'\n' + last.join(u'\n'))},
            m_context.builder);
    }

    Finding failureFinding(const GameFailure& failure) {
        try {
            for (int match = 0; match < triedSeats() && !playsItself(); ++match)
                play(match, m_opponent);
            return {gameFailedCode, Status::Rejected, failure.deferredMessage()};
        } catch (const GameFailure& withoutBot) {
            return {gameBrokenCode, Status::Warning, withoutBot.deferredMessage()};
        }
    }

    const BuildContext& m_context;
    const Game& m_game;
    Contestant m_own;
    Contestant m_opponent;
    bool m_isStrict;
    /// Those of the latest match.
    QStringList m_names;
    QByteArrayList m_extraLines;
    IdleProcessPool m_botProcesses;
};

} // namespace

std::vector<Finding> refereedTrial(const BotPointer& bot, const BotSource& source, const QString& name,
                                   const BuildContext& context) {
    RefereedTrial trial(bot, name, context);
    const QByteArray identity = trialIdentity(source, context.rules, context.rules.settings);
    if (trial.isStrict() && Builder::recall(identity))
        return {};
    std::vector<Finding> findings = trial.run();
    if (trial.isStrict() && findings.empty())
        Builder::remember(identity, "passed");
    return findings;
}

} // namespace ringside
