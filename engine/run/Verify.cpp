#include "run/Verify.h"

#include "bots/builtin/Human.h"
#include "core/Error.h"
#include "core/Text.h"
#include "match/FailureKeeper.h"
#include "match/MatchRunner.h"
#include "run/RuledResults.h"
#include "run/check/EntrantCheck.h"
#include "store/TournamentFile.h"

#include <mutex>

namespace ringside {
namespace {

struct PlayedMove {
    int turn = 0;
    int seat = 0;
    Move move = 0;
    bool isForced = false;

    bool operator==(const PlayedMove&) const = default;
};

std::vector<PlayedMove> decisionsIn(const Rules& rules, const MatchRecord& record, int playthrough) {
    std::vector<PlayedMove> decisions;
    rules.game->start(rules.setupFor(record, playthrough))
        ->replay(record.playthroughs[playthrough].log, [&](const Question& question, Move move) {
            decisions.push_back({question.turn, question.seat, move, question.forcedMove().has_value()});
        });
    return decisions;
}

class RecordedPlayer : public Player {
public:
    std::deque<Move> moves;
    /// In their place, in a game that has a program.
    QStringList answers;

    Move decide(const Question& question) override {
        while (!answers.isEmpty()) {
            const QString answer = answers.takeFirst();
            for (const Move move : question.choices()) {
                if (question.labelOf(move) == answer)
                    return move;
            }
        }
        if (moves.empty())
            throw Fault(Verdict::Illegal, Text::tr("has no more saved moves"));
        const Move move = moves.front();
        moves.pop_front();
        return move;
    }
};

/// Stands in for the people in one match. Each time that it takes a seat is that seat's next attempt.
class RecordedBot : public Bot {
public:
    RecordedBot(const Rules& rules, const MatchRecord& record) : m_rules(rules), m_record(record) {}

    std::unique_ptr<Player> createPlayer(const Seat& seat) const override {
        auto player = std::make_unique<RecordedPlayer>();
        if (const int playthrough = m_playthroughs[seat.index]++; playthrough <= m_record.lastPlaythrough()) {
            for (const PlayedMove& decision : decisionsIn(m_rules, m_record, playthrough)) {
                if (decision.seat == seat.index && !decision.isForced)
                    player->moves.push_back(decision.move);
            }
            for (const ProtocolLine& passed : m_record.playthroughs[playthrough].exchange) {
                if (passed.direction == ProtocolLine::Direction::FromBot && passed.seat == seat.index)
                    player->answers << QString::fromUtf8(passed.line);
            }
        }
        return player;
    }

private:
    const Rules& m_rules;
    const MatchRecord& m_record;
    mutable std::map<int, int> m_playthroughs;
};

/// Seats a match's latecomers when they sat down. Each seat is an entrant of its own here.
class RecordedArrivals : public MatchWatcher {
public:
    RecordedArrivals(const MatchResult& result, std::vector<Participant> seats)
        : m_result(result), m_seats(std::move(seats)) {}

    std::vector<Latecomer> turnStarting(const MatchProgress& progress,
                                        const std::stop_token& /*stop*/) override {
        const std::size_t next = progress.seats.size();
        if (next < m_seats.size() && m_result.seats[next].lateAfter == progress.turnsDone)
            return {{m_result.seats[next].entrant, m_seats[next]}};
        return {};
    }

private:
    const MatchResult& m_result;
    std::vector<Participant> m_seats;
};

QString verdictDifference(const Playthrough& stored, const Playthrough& again, const QStringList& names) {
    const auto outcome = [](const auto& note) {
        return note.verdict == Verdict::Ok ? Text::tr("no forfeit") : note.cause.text();
    };
    for (int seat = 0; seat < std::min(std::ssize(stored.notes), std::ssize(again.notes)); ++seat) {
        // Not by its cause, which an earlier release has worded otherwise, and in the language of its day.
        if (stored.notes[seat].verdict != again.notes[seat].verdict)
            return Text::tr("For %1, the saved result is: %2. The new result is: %3.")
                .arg(names[seat], outcome(stored.notes[seat]), outcome(again.notes[seat]));
    }
    return {};
}

QString differenceBetween(const Tournament& tournament, const MatchRecord& stored, const MatchRecord& again) {
    const Rules& rules = tournament.rulesAt(stored.result.slot.number);
    const Game& game = *rules.game;
    const bool hasSameResult =
        stored.result == again.result && stored.playthroughs.size() == again.playthroughs.size();
    const QString otherResult =
        game.program() ? Text::tr("The referee now gives a different result.")
                       : Text::tr("The moves are the same, but the saved result does not match them.");
    const QStringList names = tournament.namesIn(stored.result);
    for (int playthrough = 0; playthrough <= std::min(stored.lastPlaythrough(), again.lastPlaythrough());
         ++playthrough) {
        if (const QString difference = game.exchangeDifference(
                stored.playthroughs[playthrough], again.playthroughs[playthrough], names, rules.settings);
            !difference.isEmpty())
            return hasSameResult ? difference : difference + u' ' + otherResult;
        if (stored.playthroughs[playthrough].log == again.playthroughs[playthrough].log) {
            if (const QString difference = verdictDifference(stored.playthroughs[playthrough],
                                                             again.playthroughs[playthrough], names);
                !hasSameResult && !difference.isEmpty())
                return difference;
            continue;
        }
        const std::vector<PlayedMove> before = decisionsIn(rules, stored, playthrough);
        const std::vector<PlayedMove> now = decisionsIn(rules, again, playthrough);
        const auto [was, is] = std::ranges::mismatch(before, now);
        if (was != before.end() && is != now.end() && was->seat == is->seat && !was->isForced &&
            !is->isForced)
            return Text::tr("In %1, %2 played %3, and now plays %4.")
                .arg(game.turnName(was->turn).text(), names[was->seat], game.moveKeyword(was->move).key,
                     game.moveKeyword(is->move).key);
        const QString difference =
            verdictDifference(stored.playthroughs[playthrough], again.playthroughs[playthrough], names);
        return difference.isEmpty() ? Text::tr("The moves differ.") : difference;
    }
    return hasSameResult ? QString() : otherResult;
}

class Verifier {
public:
    Verifier(const QString& path, RunOptions runOptions)
        : m_runOptions(std::move(runOptions)),
          m_tournament(TournamentFile(path, TournamentFile::Access::Read).load()) {
        m_oldVersions = TournamentFile(path, TournamentFile::Access::Read).oldVersions();
    }

    /// The tables as the schedule asked for them.
    std::vector<ScheduledMatch> tablesOf(std::optional<EntrantId> entrant) const {
        std::vector<ScheduledMatch> tables;
        Tournament again(m_tournament.rules(), m_tournament.entrants(), m_tournament.scheduleHistory());
        for (const MatchResult& result : m_tournament.results()) {
            // What the organiser has ruled is no result of play.
            const bool isRuled = seatsDisqualified(m_tournament, result) ||
                                 std::ranges::any_of(m_tournament.history(), [&](const Action& action) {
                                     return action.forfeits.contains(result.slot.number);
                                 });
            if (!result.isBye() && !isRuled &&
                (!entrant || std::ranges::count(result.seats, *entrant, &SeatResult::entrant) > 0))
                tables.push_back(again.schedule()->pending().front());
            again.record(result);
        }
        return tables;
    }

    void buildFor(const std::vector<ScheduledMatch>& tables, const std::stop_token& stop) {
        std::vector<Entrant> versions = m_tournament.entrants();
        for (const OldVersion& old : m_oldVersions)
            versions.push_back({m_tournament.nameOf(old.entrant), {}, old.source});
        for (Entrant& version : versions) {
            version.isChecked = true;
            version.isBuilt = false;
        }
        std::map<const Rules*, std::vector<Entrant>> needed;
        for (const ScheduledMatch& table : tables) {
            std::vector<Entrant>& own =
                needed.try_emplace(&m_tournament.rulesAt(table.slot.number), versions).first->second;
            for (const MatchResult result = m_tournament.results()[table.slot.number - 1];
                 const SeatResult& seat : result.seats)
                own[versionOf(seat.entrant, table.slot.number)].isBuilt = true;
        }
        for (auto& [rules, entrants] : needed)
            m_bots[rules] = buildEntrants(entrants, *rules, m_runOptions, stop);
    }

    /// After buildFor().
    void substitute(int match, EntrantId entrant, const BotSource& source, const std::stop_token& stop) {
        const Rules& rules = m_tournament.rulesAt(match);
        std::vector<Entrant> other{{m_tournament.nameOf(entrant), {}, source}};
        const BotPointer bot = buildEntrants(other, rules, m_runOptions, stop).front();
        if (!bot)
            throw Error(other.front().findings.front().detail);
        m_bots.at(&rules)[versionOf(entrant, match)] = bot;
    }

    ScheduledMatch tableOf(int number) const {
        for (const ScheduledMatch& table : tablesOf({})) {
            if (table.slot.number == number)
                return table;
        }
        throw Error(Text::tr("Match %1 is a bye or was decided by a ruling, so it cannot be played again.")
                        .arg(number));
    }

    /// The new record, and how it differs from the stored one.
    std::pair<MatchRecord, QString> playAgain(const TournamentFile& file, const ScheduledMatch& table,
                                              const std::stop_token& stop) const {
        const MatchRecord stored = file.record(m_tournament.results()[table.slot.number - 1]);
        const Rules& rules = m_tournament.rulesAt(table.slot.number);
        const BotPointer people = std::make_shared<RecordedBot>(rules, stored);
        std::vector<BotPointer> bots(m_tournament.entrants().size());
        std::vector<Participant> seats;
        for (const SeatResult& seat : stored.result.seats) {
            const BotPointer& bot = m_bots.at(&rules)[versionOf(seat.entrant, table.slot.number)];
            bots[seat.entrant] = bot->needsPerson() ? people : bot;
            seats.push_back({m_tournament.entrants()[seat.entrant].storedName(), bots[seat.entrant]});
        }
        RecordedArrivals arrivals(stored.result, std::move(seats));
        const MatchRunner matchRunner(rules, participantsOf(m_tournament.entrants(), bots, rules),
                                      m_runOptions, &arrivals);
        const MatchRecord again = FailureKeeper(matchRunner).play(table, stop);
        return {again, again.gameFailure.isEmpty() ? differenceBetween(m_tournament, stored, again)
                                                   : again.gameFailure.text().section(u'\n', 0, 0)};
    }

private:
    std::size_t versionOf(EntrantId entrant, int match) const {
        const auto old = std::ranges::find_if(m_oldVersions, [&](const OldVersion& version) {
            return version.entrant == entrant && version.untilMatch >= match;
        });
        return old == m_oldVersions.end() ? entrant
                                          : m_tournament.entrants().size() + (old - m_oldVersions.begin());
    }

    RunOptions m_runOptions;
    Tournament m_tournament;
    std::vector<OldVersion> m_oldVersions;
    /// For each of the rules that it has had: the entrants, and then their old versions.
    std::map<const Rules*, std::vector<BotPointer>> m_bots;
};

} // namespace

QString Verification::summary() const {
    return Text::tr("%n match(es) played again.", nullptr, matches) + u' ' +
           (differences.empty()
                ? Text::tr("All results match.")
                : Text::tr("%n of them differ(s).", nullptr, static_cast<int>(differences.size())));
}

Verification verifyTournament(const QString& path, std::optional<EntrantId> entrant,
                              const RunOptions& runOptions, const std::stop_token& stop,
                              const VerifyProgress& progress) {
    Verifier verifier(path, runOptions);
    const std::vector<ScheduledMatch> tables = verifier.tablesOf(entrant);
    verifier.buildFor(tables, stop);
    Verification verification{static_cast<int>(tables.size())};
    std::mutex mutex;
    std::atomic<int> next = 0;
    std::atomic<int> done = 0;
    // A connection to the file belongs to one thread.
    forEachInParallel(
        runOptions.jobs, runOptions.jobs, stop, [&](int /*worker*/, const std::stop_token& abort) {
            const TournamentFile file(path, TournamentFile::Access::Read);
            for (int index = next++; index < verification.matches; index = next++) {
                if (const QString difference = verifier.playAgain(file, tables[index], abort).second;
                    !difference.isEmpty()) {
                    const std::lock_guard lock(mutex);
                    verification.differences[tables[index].slot.number] = difference;
                }
                if (progress)
                    progress(++done, verification.matches);
            }
        });
    return verification;
}

MatchRecord playMatchAgain(const QString& path, int number, const RunOptions& runOptions,
                           const std::stop_token& stop) {
    Verifier verifier(path, runOptions);
    const ScheduledMatch table = verifier.tableOf(number);
    verifier.buildFor({table}, stop);
    const auto [record, difference] =
        verifier.playAgain(TournamentFile(path, TournamentFile::Access::Read), table, stop);
    if (!difference.isEmpty())
        throw Error(
            Text::tr(
                "The pictures of match %1 cannot be made, because it does not play the same way again. %2")
                .arg(QString::number(number), difference));
    return record;
}

MatchRecord playMatchWith(const QString& path, int number, const std::map<EntrantId, BotSource>& substitutes,
                          const RunOptions& runOptions, const std::stop_token& stop) {
    Verifier verifier(path, runOptions);
    const ScheduledMatch table = verifier.tableOf(number);
    verifier.buildFor({table}, stop);
    for (const auto& [entrant, source] : substitutes)
        verifier.substitute(number, entrant, source, stop);
    MatchRecord record =
        verifier.playAgain(TournamentFile(path, TournamentFile::Access::Read), table, stop).first;
    if (!record.gameFailure.isEmpty())
        throw Error(record.gameFailure);
    return record;
}

} // namespace ringside
