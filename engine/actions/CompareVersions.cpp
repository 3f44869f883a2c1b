#include "actions/CompareVersions.h"

#include "actions/ChangeRules.h"
#include "actions/PracticeMatch.h"
#include "core/Packing.h"
#include "core/Text.h"
#include "export/Analysis.h"
#include "model/Fillers.h"
#include "run/check/EntrantCheck.h"

#include <QDeadlineTimer>
#include <QSet>

namespace ringside {
namespace {

struct Meetings {
    HeadToHead results;
    std::array<int, 2> forfeits{};
    QString firstCause;
    /// Bots that use no chance play the same few games again and again.
    QSet<QByteArray> distinctGames;

    void add(const MatchRecord& record) {
        const std::vector<Finish> finishes = finishesOf(record.result);
        const Finish& newer = *std::ranges::find(finishes, 0, &Finish::entrant);
        const Finish& older = *std::ranges::find(finishes, 1, &Finish::entrant);
        if (newer.hasForfeited && older.hasForfeited)
            ++results.drawn;
        else
            addMeeting(results, newer, older);
        for (const SeatNote& note : record.playthroughs.back().notes) {
            if (firstCause.isEmpty() && note.verdict != Verdict::Ok)
                firstCause = note.cause.text();
        }
        forfeits[0] += newer.hasForfeited ? 1 : 0;
        forfeits[1] += older.hasForfeited ? 1 : 0;
        Packer game;
        for (const SeatResult& seat : record.result.seats) {
            game.addNumber(seat.entrant);
            game.addNumber(seat.score);
        }
        game.addBytes(record.playthroughs.back().log.encoded());
        for (const ProtocolLine& passed : record.playthroughs.back().exchange) {
            if (passed.direction == ProtocolLine::Direction::FromBot)
                game.addBytes(passed.line);
        }
        distinctGames << game.bytes();
    }
};

QString verdictOn(const Meetings& meetings, const Game& game) {
    const HeadToHead& results = meetings.results;
    const auto [newForfeits, oldForfeits] = meetings.forfeits;
    const QString forfeits =
        Text::tr("Forfeits: %1 by the new version, %2 by the old.").arg(newForfeits).arg(oldForfeits) + u' ' +
        Text::tr("The first: %1").arg(meetings.firstCause);
    if (newForfeits > 0 && oldForfeits > 0 && newForfeits + oldForfeits >= results.played())
        return Text::tr("No answer: both versions keep forfeiting. Are they bots for %1?").arg(game.title()) +
               u'\n' + forfeits;
    constexpr qsizetype fewestGames = 10;
    const qsizetype games = meetings.distinctGames.size();
    // A sign test, in which repeats of a game are no further evidence.
    const double weight = static_cast<double>(games) / results.played();
    const double lead = weight * (results.won - results.lost);
    const bool isClear = std::abs(lead) > zFor95Percent * std::sqrt(weight * (results.won + results.lost));
    QStringList sentences;
    if (games < fewestGames && (results.won == 0) != (results.lost == 0))
        sentences << (results.lost == 0 ? Text::tr("It beats the old version.")
                                        : Text::tr("It loses to the old version."));
    else if (!isClear)
        sentences << Text::tr("No clear difference: luck could explain the result.");
    else
        sentences << (lead > 0 ? Text::tr("Yes, the new version is better.")
                               : Text::tr("No, the old version is better."));
    sentences << Text::tr(
                     "Against the old version, the new one won %1, drew %2 and lost %3: %4 of the points.")
                     .arg(results.won)
                     .arg(results.drawn)
                     .arg(results.lost)
                     .arg(percentText(results.score()));
    if (games < fewestGames)
        sentences << Text::tr("The matches were repeats of only %n game(s), since neither version uses "
                              "chance. Try other opponents too.",
                              nullptr, static_cast<int>(games));
    if (newForfeits + oldForfeits > 0)
        sentences << forfeits;
    return sentences.join(u'\n');
}

} // namespace

QString compareVersions(const Rules& rules, Entrant newer, Entrant older, const RunOptions& runOptions,
                        const std::stop_token& stop, const std::function<void(int)>& progress) {
    if (newer.source.isPlayedByPerson() || older.source.isPlayedByPerson())
        throw UsageError(Text::tr("Choose two bots. A person cannot play that many matches."));
    if (newer.source.isSameBotAs(older.source))
        throw UsageError(Text::tr("The two versions are the same. Save your changes first."));
    const Rules gauntlet =
        RulesRequest{{{"repeats", "400"}, {"sprt", ""}, {"admit", "all"}}, "gauntlet"}.appliedTo(rules);
    std::vector<Entrant> entrants = withFillers(gauntlet, {std::move(newer), std::move(older)});
    const std::vector<BotPointer> bots = buildEntrants(entrants, gauntlet, runOptions, stop);
    for (const Entrant& entrant : entrants) {
        if (!entrant.isBuilt)
            throw Error(describeCheck(entrant).trimmed());
    }
    Tournament tournament(gauntlet, entrants, {}, Tournament::Keeps::Standings);
    if (const QString problem = tournament.fieldProblem(); !problem.isEmpty())
        throw UsageError(problem);
    // "ready reusable" is not believed, since neither has been tested.
    std::vector<Participant> participants = participantsOf(entrants, bots, gauntlet);
    for (Participant& participant : participants) {
        const Program* program = participant.bot->program();
        participant.mayReuseProcess = participant.mayReuseProcess && program && program->forks;
    }
    const MatchRunner runner(gauntlet, std::move(participants), runOptions);

    Meetings meetings;
    // By the clock and never by the results, which would bias the test.
    for (const QDeadlineTimer deadline(std::chrono::seconds(20));
         !tournament.isFinished() && !deadline.hasExpired();) {
        const std::size_t atOnce = std::size_t{4} * runOptions.jobs;
        tournament.planAhead(atOnce);
        const std::deque<ScheduledMatch>& pending = tournament.schedule()->pending();
        std::vector<MatchRecord> records(std::min(pending.size(), atOnce));
        forEachInParallel(static_cast<int>(records.size()), runOptions.jobs, stop,
                          [&](int index, const std::stop_token& abort) {
                              records[index] = runner.play(pending[index], abort);
                          });
        for (const MatchRecord& record : records) {
            tournament.record(record.result);
            meetings.add(record);
        }
        if (progress)
            progress(meetings.results.played());
    }
    return verdictOn(meetings, *rules.game);
}

} // namespace ringside
