#include "match/trial/Trial.h"

#include "bots/program/UnseededRandomCheck.h"
#include "core/Text.h"
#include "match/MatchSession.h"

#include <QDeadlineTimer>

#include <thread>

namespace ringside {
namespace {

constexpr int minTrialDecisions = 100;
constexpr int minTrialMatches = 4;
constexpr int maxTrialMatches = 20;
constexpr auto notRepeatable = "not-repeatable";
constexpr auto purelyRandom = "purely-random";

/// What a trial has seen of the bot so far.
struct TrialLog {
    std::vector<Move> moves;
    QString lastLine;
    QString lastFile;
    bool isWholeProgram = false;
};

class LoggedPlayer : public Player {
public:
    LoggedPlayer(std::unique_ptr<Player> player, std::unique_ptr<Player> standIn, TrialLog& trialLog)
        : m_player(std::move(player)), m_standIn(std::move(standIn)), m_trialLog(trialLog) {}

    Move decide(const Question& question) override {
        m_trialLog.lastLine = question.asLine();
        m_trialLog.lastFile = question.asFile();
        const Move move = m_trialLog.moves.emplace_back(m_player->decide(question));
        return m_standIn ? m_standIn->decide(question) : move;
    }
    QByteArray leave(const Placing& placing) override { return m_player->leave(placing); }

private:
    std::unique_ptr<Player> m_player;
    std::unique_ptr<Player> m_standIn;
    TrialLog& m_trialLog;
};

bool forks(const Bot& bot) {
    return bot.program() && bot.program()->forks;
}

/// Until time(0) gives another number. That clock is the kernel's coarse one, which lags by up to 10 ms.
void awaitNextSecond() {
    using namespace std::chrono;
    const auto now = system_clock::now();
    std::this_thread::sleep_for(floor<seconds>(now) + milliseconds(1020) - now);
}

/// For a program that ends in good order before its first move, as one does that only defines functions.
Message wholeProgramAdvice(const SeatNote& note, const TrialLog& trialLog) {
    if (!trialLog.isWholeProgram || !trialLog.moves.empty() ||
        !(note.cause.english().startsWith(Text::deferred("exited with status %1").arg(0).english()) ||
          note.cause.english().startsWith(Text::deferred("wrote no move.txt").english())))
        return {};
    return Text::deferred(
               "It exited without making a move. Ringside runs a bot as a program and does not call its "
               "functions, so the program must read its input and write its moves itself. Create a starter "
               "bot with File > New Bot or \"ringside-cli new-bot\", and move your code into it.") +
           u'\n';
}

Finding trialFinding(const SeatNote& note, const TrialLog& trialLog, const Game& game,
                     const QString& opponent, bool isFileBot) {
    constexpr qsizetype maxOutputShown = 2000;
    Message detail = Text::deferred("In a test match of %1 against builtin:%2: %3")
                         .arg(game.deferredTitle(), opponent, note.cause) +
                     u'\n';
    detail += wholeProgramAdvice(note, trialLog);
    detail += isFileBot ? Text::deferred("The position, as input.txt:") + u'\n' + trialLog.lastFile.trimmed()
                        : Text::deferred("Its input was: %1").arg(trialLog.lastLine);
    if (const QString output = printable(QString::fromUtf8(note.output.right(maxOutputShown))).trimmed();
        !output.isEmpty())
        detail += u'\n' + Text::deferred("It printed:") + u'\n' + output;
    return {keyOf(note.verdict), Status::Rejected, detail, {}, 0, trialLog.lastFile};
}

} // namespace

Finding notRepeatableFinding() {
    return {
        notRepeatable, Status::Warning,
        Text::deferred(
            "It made different moves with the same seed and opponent, so its matches cannot be reproduced. "
            "Seed its random numbers with the seed that Ringside gives it, and do not use the clock.")};
}

Trial::Outcome Trial::play(const Bot& bot, const Plan& plan) const {
    const Game& game = *m_context.rules.game;
    const MatchSetup setup = m_setup.setupOf(plan.match);
    const int seats = static_cast<int>(setup.entrants.size());
    const int own = (m_setup.firstQuestion().seat + plan.match) % seats;
    TrialLog trialLog{.isWholeProgram = plan.isWholeProgram};
    const SessionOptions options{{{}, m_context.builder.isolation(), m_context.builder.stop()}};
    MatchSession session(game, setup, options);
    for (int index = 0; index < seats; ++index) {
        Seat seat = m_setup.seatIn(plan.match, index);
        if (index != own) {
            session.seat(0, builtinBot(plan.opponent, game)->createPlayer(seat));
            continue;
        }
        std::unique_ptr<Player> standIn =
            plan.standIn.isEmpty() ? nullptr : builtinBot(plan.standIn, game)->createPlayer(seat);
        seat.seed = deriveSeed(seat.seed, SeedPurpose::Check, {plan.seed});
        const bool staysOn = forks(bot) && m_context.rules.settings.isOn("lockstep");
        seat.idleProcesses = staysOn && !plan.idleProcesses ? &m_forkingProcesses : plan.idleProcesses;
        session.seat(0, std::make_unique<LoggedPlayer>(bot.createPlayer(seat), std::move(standIn), trialLog),
                     false);
    }
    while (!session.isOver() && session.turnsDone() < plan.maxTurns)
        session.playTurn();
    const SeatNote note = session.finish().notes[own];
    return {trialLog.moves,
            note.verdict == Verdict::Ok
                ? std::nullopt
                : std::optional(trialFinding(note, trialLog, game, plan.opponent, bot.readsFiles()))};
}

Trial::Plan Trial::planFor(int match) const {
    // The weakest, whose constant moves find a division by zero.
    QStringList opponents{"random"};
    for (const Builtin& builtin : m_context.rules.game->builtins())
        opponents << builtin.name;
    opponents.removeDuplicates();
    return {match, opponents.value(match < minTrialMatches ? match : 0, "random")};
}

// One replay can agree by luck: within one second of the clock, or where chance decides few moves.
bool Trial::repeats(const Bot& bot, const BotSource& source,
                    const std::vector<std::vector<Move>>& moves) const {
    constexpr int maxReplays = 20;
    // The other kinds of bot have a clock that follows from the seed.
    const bool readsClock = source.isWholeProgram() && unseeded::mayReadClock(source);
    if (!readsClock && !unseeded::mayUseEntropy(source))
        return true;
    if (readsClock)
        awaitNextSecond();
    const int matches = static_cast<int>(moves.size());
    // One that reads files is a new process at each move.
    const int replays = bot.readsFiles() ? matches : maxReplays;
    const QDeadlineTimer deadline(std::chrono::seconds(20));
    for (int replay = 0; replay < replays && !deadline.hasExpired(); ++replay) {
        if (play(bot, planFor(replay % matches)).moves != moves[replay % matches])
            return false;
    }
    return true;
}

bool Trial::isPurelyRandomOnceSeeded(const BotSource& source) const {
    if (m_context.rules.game->historyProbes().isEmpty() || !source.isWholeProgram())
        return false;
    const std::optional<BotSource> copy = unseeded::seededCopy(source);
    const BotPointer bot = copy ? buildBot(*copy, m_context).bot : nullptr;
    if (!bot)
        return false;
    const Outcome first = play(*bot, {});
    return !first.forfeit && isPurelyRandom(*bot, first.moves);
}

// One different move clears a bot, so only the guilty sit through all of these.
bool Trial::isPurelyRandom(const Bot& bot, const std::vector<Move>& firstMoves) const {
    constexpr std::size_t minMoves = 10;
    constexpr int maxTurns = 5000;
    const QStringList probes = m_context.rules.game->historyProbes();
    if (probes.isEmpty() || firstMoves.size() < minMoves || play(bot, {.seed = 1}).moves == firstMoves)
        return false;
    const std::vector<Move> whole =
        std::ssize(firstMoves) < Plan().maxTurns ? firstMoves : play(bot, {.maxTurns = maxTurns}).moves;
    // Past that many it may yet look at the histories.
    if (whole.size() >= maxTurns)
        return false;
    for (const QString& standIn : probes) {
        for (const QString& opponent : probes) {
            if (play(bot, {0, opponent, 0, standIn, maxTurns}).moves != whole)
                return false;
        }
    }
    return true;
}

bool Trial::resetsItself(const Bot& bot, const std::vector<Move>& firstMoves,
                         IdleProcessPool& idleProcesses) const {
    try {
        return std::ranges::all_of(std::array{1, 2}, [&](int match) {
            play(bot, {.match = match,
                       .opponent = m_context.rules.game->builtins()[match - 1].name,
                       .idleProcesses = &idleProcesses});
            return play(bot, {.idleProcesses = &idleProcesses}).moves == firstMoves;
        });
    } catch (const StaleProcess&) {
        return false;
    }
}

std::vector<Finding> Trial::findingsFor(const QString& codes, const BotSource& source) const {
    std::vector<Finding> findings;
    if (codes.contains(notReusableCode)) {
        findings.push_back(
            {notReusableCode, Status::Warning,
             Text::deferred("It replies \"ready reusable\", but played differently in a second match. It "
                            "will be restarted for every match, which is slower. Reset all state at "
                            "\"start\", and use the seed from that line.")});
    }
    if (codes.contains(notRepeatable)) {
        findings.push_back(notRepeatableFinding());
    } else if (const std::optional<int> line =
                   source.isWholeProgram() ? unseeded::clockSeedLine(source) : std::nullopt) {
        findings.push_back({notRepeatable, Status::Warning,
                            Text::deferred("It seeds its random numbers from the clock, so its matches may "
                                           "not be reproducible. Use the seed that Ringside gives it."),
                            source.entry, *line});
    }
    if (codes.contains(purelyRandom)) {
        findings.push_back(
            {purelyRandom,
             m_context.rules.settings.text(purelyRandom) == u"reject" ? Status::Rejected : Status::Warning,
             Text::deferred("Its moves depend only on the random seed, never on what either side has played. "
                            "Use the move history to choose some of them.")});
    }
    return findings;
}

std::vector<Finding> Trial::run(const Bot& bot, const BotSource& source) const {

    if (const std::optional<QString> code = m_setup.recall(source))
        return findingsFor(*code, source);

    std::vector<std::vector<Move>> moves;
    std::size_t decisions = 0;
    for (int match = 0; match < maxTrialMatches && (match < minTrialMatches || decisions < minTrialDecisions);
         ++match) {
        Plan plan = planFor(match);
        plan.isWholeProgram = source.isWholeProgram();
        const Outcome outcome = play(bot, plan);
        if (outcome.forfeit)
            return {blameFor(*outcome.forfeit, m_context.builder)};
        decisions += moves.emplace_back(outcome.moves).size();
    }
    IdleProcessPool idleProcesses;
    const Outcome again = play(bot, {.idleProcesses = &idleProcesses});
    if (again.forfeit)
        return {blameFor(*again.forfeit, m_context.builder)};
    QStringList codes;
    const bool isRepeatable = again.moves == moves.front() && repeats(bot, source, moves);
    if (!isRepeatable)
        codes << notRepeatable;
    if (isRepeatable ? isPurelyRandom(bot, moves.front()) : isPurelyRandomOnceSeeded(source))
        codes << purelyRandom;

    if (isRepeatable && !forks(bot) && !idleProcesses.isEmpty() &&
        !resetsItself(bot, moves.front(), idleProcesses))
        codes << notReusableCode;
    m_setup.remember(source, codes.join(u' '));
    return findingsFor(codes.join(u' '), source);
}

} // namespace ringside
