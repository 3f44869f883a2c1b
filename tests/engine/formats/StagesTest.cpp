#include "formats/Stages.h"

#include "export/MatchesTable.h"
#include "export/Tables.h"
#include "model/RulesFile.h"
#include "run/TournamentRunner.h"
#include "stats/CrossTable.h"
#include "support/Fixtures.h"
#include "support/Registry.h"
#include "support/Simulated.h"

#include <QTest>

namespace ringside::test {

/// Baselines, tie-breaks and formats that follow one another, for every small field.
class StagesTest : public QObject {
    Q_OBJECT

    /// s0 beats s1 10-0, s1 beats s2 2-0 and s2 beats s0 1-0. All beat s3 1-0.
    static Tournament cycleWith(const QString& tieBreaks) {
        return playedOut(unplayed("round-robin", 4, {{"tie-breaks", tieBreaks}}),
                         [](const ScheduledMatch& table, int seat) {
                             constexpr std::array<std::array<int, 4>, 4> scores{
                                 {{0, 10, 0, 1}, {0, 0, 2, 1}, {1, 0, 0, 1}, {}}};
                             return scores[table.entrants[seat]][table.entrants[1 - seat]];
                         });
    }

private slots:
    void everyStudentGetsTheSameMatchesAgainstEachGuest() {
        for (const QString game : {"rps", "sevens"}) {
            for (int count = 1; count <= 20; ++count) {
                const int guests = 1 + count % 3;
                const int size = game == u"rps" ? 2 : 3 + count % 3;
                const Tournament tournament = playedOut(
                    unplayed("baselines", count,
                             {{"repeats", QString::number(2 * size)}, {"table-size", QString::number(size)}},
                             game, guests),
                    byChance(count));
                std::vector<QStringList> seen(count);
                for (const MatchResult& result : tournament.results()) {
                    QCOMPARE(std::ranges::count_if(
                                 result.seats, [&](const SeatResult& seat) { return seat.entrant < count; }),
                             1);
                    const auto own = std::ranges::min_element(result.seats, {}, &SeatResult::entrant);
                    QStringList facts =
                        tournament.namesIn(result).replaceInStrings(tournament.nameOf(own->entrant), "me");
                    for (const SeedPurpose purpose : {SeedPurpose::Deal, SeedPurpose::Seat})
                        facts << QString::number(matchSeed(1, purpose, result.slot));
                    seen[own->entrant] << facts.join(u' ');
                }
                QCOMPARE(std::ranges::count(seen, seen[0]), count);
                QCOMPARE(seen[0].removeDuplicates(), 0);
                QCOMPARE(seen[0].filter(QRegularExpression("^me ")).size(), 2 * guests);
                QCOMPARE(tournament.recordAgainst(0, count + guests - 1).results.played(), 2 * size);
                QCOMPARE(column(*standingsReport(tournament), "note").count("baseline"), guests);
            }
        }
        VERIFY_CONTAINS(unplayed("baselines", 3).fieldProblem(), "needs a baseline");
        VERIFY_CONTAINS(unplayed("baselines", 0, {}, "rps", 2).fieldProblem(), "all the bots are guests");
    }

    void theStandingsSayWhichTieBreakDecided() {
        QCOMPARE(column(*standingsReport(cycleWith("")), "rank").join(""), "1114");
        QCOMPARE(column(*standingsReport(cycleWith("head-to-head wins buchholz sonneborn-berger forfeits")),
                        "rank")
                     .join(""),
                 "1114");
        const Tournament byDifference = cycleWith("head-to-head, score-difference");
        QCOMPARE(namesInOrder(byDifference), "s0 s2 s1 s3");
        QCOMPARE(column(*standingsReport(byDifference), "tie_break").join(u'/'),
                 "score-difference/score-difference/score-difference/");
        QCOMPARE(namesInOrder(cycleWith("score")), "s0 s1 s2 s3");
        QCOMPARE(column(*standingsReport(cycleWith("lot")), "rank").join(""), "1234");
        VERIFY_CONTAINS(messageOf([] { cycleWith("bucholz"); }), "score-difference, buchholz");
    }

    void aTieBreakOnlyOrdersThoseWhoAreLevel() {
        for (const QString format : {"round-robin", "swiss"}) {
            for (int count = 2; count <= 24; ++count) {
                const Tournament tournament =
                    playedOut(unplayed(format, count, {{"tie-breaks", "head-to-head sonneborn-berger lot"}}),
                              byChance(count));
                const std::vector<Standing> standings = tournament.schedule()->standings();
                const auto pointsOf = [](const Standing& place) {
                    return std::get<Figure>(place.figures[0]).value;
                };
                QVERIFY(std::ranges::is_sorted(standings, std::greater{}, pointsOf));
                CrossTable met;
                for (const MatchResult& result : tournament.results())
                    met.add(result);
                for (int index = 0; const Standing& place : standings) {
                    const auto level = std::ranges::count(standings, pointsOf(place), pointsOf);
                    QCOMPARE(place.rank, ++index);
                    QCOMPARE(place.tieBreak.key.isEmpty(), level == 1);
                    if (level == 2 && index < count && pointsOf(standings[index]) == pointsOf(place))
                        QCOMPARE(met.between(standings[index].entrant, place.entrant).won, 0);
                }
            }
        }
    }

    void groupWinnersMeetTheOtherGroupsRunnersUp() {
        const Tournament tournament = playedOut(
            unplayed("round-robin,single-elimination", 8, {{"groups", "2"}, {"advance", "2"}}), byEntryOrder);
        const std::unique_ptr<Report> standings = standingsReport(tournament);
        QCOMPARE(column(*standings, "stage1_group").join(""), "ABBAABBA");
        QCOMPARE(column(*standings, "rank").join(""), "12335577");
        QCOMPARE(column(*standings, "note").last(), "out in stage 1");
        QCOMPARE(tournament.namesIn(tournament.results()[12]) + tournament.namesIn(tournament.results()[13]),
                 (QStringList{"s0", "s2", "s1", "s3"}));
        QCOMPARE(column(*matchesReport(tournament), "stage_number").count("2"), 6);
        QCOMPARE(column(*matchesReport(tournament), "group").count("B"), 12);
    }

    void aLotAtTheCutIsShown() {
        const Tournament tournament =
            playedOut(unplayed("round-robin,single-elimination", 4, {{"advance", "2"}}),
                      [](const ScheduledMatch&, int) { return 1; });
        QCOMPARE(column(*standingsReport(tournament), "tie_break").join(u'/'), "//lot/lot");
    }

    void anyFormatCanFollowAnyOther() {
        for (const QString game : {"rps", "sevens"}) {
            for (const Format* first : formatsFor(findGame(game))) {
                for (const Format* second : formatsFor(findGame(game))) {
                    for (int count = 3; count <= 9; ++count)
                        verifyStages(*first, *second, game, count);
                }
            }
        }
    }

    void stoppingAfterAnyMatchChangesNoResult() {
        const Scratch scratch;
        const Rules rules(
            findGame("rps"), findFormat("round-robin,single-elimination", findGame("rps")),
            {{"groups", "2"}, {"advance", "2"}, {"best-of", "3"}, {"third-place", "on"}, {"rounds", "3"}}, 5);
        for (const QString name : {"whole", "stopped"})
            createTournament(scratch.filePath(name), QStringList(7, "builtin:random"), rules);
        finishTournament(scratch.filePath("whole"));
        std::size_t runs = 0;
        for (; !loadTournament(scratch.filePath("stopped")).isFinished(); ++runs) {
            struct OneMatch : RunListener {
                void stepEnded() override { control.stop(); }
                RunControl control{RunControl::Pace::OneMatch};
            } listener;
            try {
                TournamentRunner(scratch.filePath("stopped"), {}, listener.control, listener).play();
            } catch (const Cancelled&) {
                continue;
            }
        }
        QCOMPARE(recordsIn(scratch.filePath("stopped")), recordsIn(scratch.filePath("whole")));
        QCOMPARE(runs, recordsIn(scratch.filePath("whole")).size());
    }

    void aSettingCanBeForOneStage() {
        const Tournament tournament = unplayed("round-robin, round-robin,single-elimination", 12,
                                               {{"repeats", "2"},
                                                {"2.repeats", "4"},
                                                {"groups", "3"},
                                                {"advance", "2"},
                                                {"2.advance", "4"},
                                                {"best-of", "3"}});
        QCOMPARE(tournament.schedule()->expectedMatches(), 3 * 6 * 2 + 15 * 4 + 3 * 2);
        const Scratch scratch;
        const RulesFile file =
            RulesFile::read(scratch.write("rules.json", RulesFile::textOf(tournament.rules())));
        QCOMPARE(Rules(findGame("rps"), findFormat(file.format, findGame("rps")), file.values, 0)
                     .settings.values(),
                 tournament.rules().settings.values());
        VERIFY_CONTAINS(messageOf([] { unplayed("swiss,single-elimination", 4, {{"1.best-of", "3"}}); }),
                        "Did you mean \"2.best-of\"");
        VERIFY_CONTAINS(unplayed("round-robin,swiss", 5, {{"groups", "3"}}).fieldProblem(),
                        "Stage 1 (Round robin): Each group needs at least 2");
        VERIFY_CONTAINS(unplayed("round-robin,swiss", 5, {{"advance", "1"}}).fieldProblem(),
                        "Stage 2 (Swiss): It needs at least 2");
    }

    void aLadderCanGiveEverybodyManyOpponents() {
        for (int count = 2; count <= 38; ++count) {
            const int rounds = (count + 5) / 6;
            Tournament tournament =
                unplayed("ladder", count,
                         {{"opponents", "6"}, {"deals", "2"}, {"ladder-rounds", QString::number(rounds)}});
            const qint64 expected = tournament.schedule()->expectedMatches();
            playOut(tournament, byEntryOrder);
            QCOMPARE(tournament.schedule()->playedMatches(), expected);
            std::set<std::pair<EntrantId, EntrantId>> seatings;
            for (const MatchResult& result : tournament.results())
                seatings.emplace(result.seats[0].entrant, result.seats[1].entrant);
            QCOMPARE(std::ssize(seatings), count * (count - 1));
            QVERIFY(namesInOrder(tournament).startsWith("s0 "));
        }
    }

private:
    static void verifyStages(const Format& first, const Format& second, const QString& game, int count) {
        SettingValues values{{"advance", QString::number(std::min(count, 3 + count % 3))}};
        for (const SettingSpec& spec : inStages({&first, &second}).settings(findGame(game))) {
            if (spec.name.endsWith(".repeats") || spec.name.endsWith(".deals"))
                values[spec.name] = "2";
        }
        Tournament tournament = unplayed(first.name() + u',' + second.name(), count, values, game, 2);
        if (tournament.fieldProblem().contains("One match can have at most"))
            return;
        const qint64 expected = tournament.schedule()->expectedMatches();
        playOut(tournament, byChance(count));
        QCOMPARE(tournament.schedule()->playedMatches(), expected);

        std::set<EntrantId> went;
        for (const Standing& place : tournament.stage(1)->standings())
            went.insert(place.entrant);
        const auto competes = [&](EntrantId entrant) {
            return entrant < count || (!first.hasBaselines() && !second.hasBaselines());
        };
        std::erase_if(went, std::not_fn(competes));
        QCOMPARE(std::ssize(went), values["advance"].toInt());
        int worstIn = 0;
        int bestOut = maxEntrants;
        for (const Standing& place : tournament.stage(0)->standings()) {
            worstIn = went.contains(place.entrant) ? place.rank : worstIn;
            bestOut = competes(place.entrant) && !went.contains(place.entrant) ? std::min(bestOut, place.rank)
                                                                               : bestOut;
        }
        QVERIFY(worstIn <= bestOut);
        const std::vector<Standing> whole = tournament.schedule()->standings();
        QCOMPARE(whole.size(), tournament.entrants().size());
        QVERIFY(std::ranges::is_partitioned(
            whole, [&](const Standing& place) { return went.contains(place.entrant); }));
        QCOMPARE(whole[0].rank, 1);
    }
};

RINGSIDE_TEST(StagesTest)

} // namespace ringside::test

#include "StagesTest.moc"
