#include "games/highlow/HighLowTranscript.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

#include <numeric>

#include <rapidcheck.h>

namespace ringside::test {

/// A High/Low table whose numbers and decisions are scripted. Seats are the letters from A.
class ScriptedTable {
public:
    ScriptedTable(int seats, const SettingValues& values)
        : m_rules(rulesFor("highlow", values)),
          m_state(setupOf(seats), &m_history, [this] { return m_script.at(m_dealt++).chopped(1).toInt(); }) {}

    /// Plays one game. The script has a word for each player from the head: its number, then h (high), l
    /// (low), p (pass), x (forfeit at once) or y (play, then forfeit). Gives "seat score" from the head, with
    /// a * for those removed.
    QString play(const QString& script = {}) {
        m_script = script.split(u' ', Qt::SkipEmptyParts);
        m_dealt = 0;
        for (m_state.beginTurn(); !m_state.isBetweenTurns();) {
            const auto& question = static_cast<const highlow::HighLowQuestion&>(m_state.question());
            const QChar letter = m_script.at(question.before).back();
            if (letter == (question.isChoosing ? u'y' : u'x'))
                m_state.forfeit();
            else if (question.isChoosing)
                m_state.answer(letter == u'h' ? highlow::High : highlow::Low);
            else
                m_state.answer(letter == u'p' ? highlow::No : highlow::Yes);
        }
        QStringList parts;
        for (const highlow::Part& part : m_history.parts(m_history.gameCount() - 1))
            parts << QChar(u'A' + part.seat) + QString::number(part.score) + (part.leaves ? "*" : "");
        return parts.join(u' ');
    }

    QString ranks() const {
        QStringList ranks;
        for (const Placing& placing : m_state.placings())
            ranks << QString::number(placing.rank);
        return ranks.join(u' ');
    }

private:
    MatchSetup setupOf(int seats) const {
        MatchSetup setup{&m_rules.settings, std::vector<EntrantId>(seats)};
        std::iota(setup.entrants.begin(), setup.entrants.end(), 0);
        return setup;
    }

    Rules m_rules;
    highlow::History m_history;
    QStringList m_script;
    int m_dealt = 0;
    highlow::HighLowReferee m_state;
};

class HighLowTest : public QObject {
    Q_OBJECT

    static QString firstGame(const QString& script, const SettingValues& values = {}) {
        return ScriptedTable(static_cast<int>(script.count(u' ')) + 1, values).play(script);
    }

    static void auditGame(std::span<const highlow::Part> parts, Score budget, int playCost, int passCost,
                          std::map<int, Score>& scores) {
        Score costs = 0;
        Score change = 0;
        std::array<std::vector<int>, 2> sides;
        for (const highlow::Part& part : parts) {
            costs += parts.size() < 2
                         ? 0
                         : (part.plays ? playCost : passCost); // NOLINT(*-nested-conditional-operator)
            change += part.score - scores.try_emplace(part.seat, 30).first->second;
            scores[part.seat] = part.score;
            if (part.plays && !part.forfeits)
                sides[part.isHigh ? 1 : 0].push_back(part.isHigh ? part.number : -part.number);
        }
        Score payouts = 0;
        for (const std::vector<int>& side : sides)
            payouts += side.empty() ? 0 : std::ranges::count(side, std::ranges::max(side)) * (costs / 2);
        RC_ASSERT(budget == costs);
        RC_ASSERT(change == payouts - costs);
    }

private slots:
    void theWorkedExample() {
        ScriptedTable table(3, {});
        QCOMPARE(table.play("12l 12l 70p"), "B80 A80 C79");
        QCOMPARE(table.play("1p 1p 1p"), "A79 C78 B79");
    }

    void theWorkedExampleIsLoggedToTheCharacter() {
        const Rules rules = rulesFor("highlow");
        MatchSetup setup{&rules.settings, {0, 1, 2}};
        const auto dealsTheExample = [](Random random) {
            return random.below(100) == 11 && random.below(100) == 11 && random.below(100) == 69;
        };
        while (!dealsTheExample(Random(setup.deal)))
            ++setup.deal;
        highlow::HighLowTranscript transcript(setup, {"A", "B", "C"});
        using enum highlow::HighLowMove;
        transcript.read({.log = {{Yes, Yes, No, Low, Low}, {}}}, 1);
        QCOMPARE(transcript.turnText(0), "game 1:\n\tB: 80 1 0 12\n\tA: 80 1 0 12\n\tC: 79 0 0 70\n");
    }

    void whenEveryoneIsLowTheHighHalfIsLost() { QCOMPARE(firstGame("50l 99l 7l"), "B70 A70 C85"); }
    void whenNobodyPlaysTheBudgetIsLost() { QCOMPARE(firstGame("1p 100p 50p"), "B79 A79 C79"); }
    void tiedPlayersEachGainAHalf() { QCOMPARE(firstGame("9l 9l 90h 90h 89h"), "D95 C95 B95 A95 E70"); }
    void anOddBudgetRoundsDown() { QCOMPARE(firstGame("100l 1h 5p"), "B80 A80 C79"); }

    void aScoreOfZeroStays() {
        ScriptedTable table(2, {{"start-score", "1"}});
        QCOMPARE(table.play("1p 1p"), "A0 B0");
        QCOMPARE(table.play("1p 1p"), "B-1* A-1*");
    }

    void theHeadAndItsNeighboursCanGoAtOnce() {
        ScriptedTable table(6, {{"start-score", "5"}});
        QCOMPARE(table.play("50l 60l 1l 5p 5p 70l"), "E-5* D-5* C16 B4 A4 F-5*");
        QCOMPARE(table.play("1p 1p 1p"), "B3 A3 C15");
    }

    void aLoneNewcomerPlaysLast() {
        ScriptedTable table(3, {{"joins", "1,1,2"}});
        QCOMPARE(table.play("1p 1p"), "A79 B79");
        QCOMPARE(table.play("1p 1p 1p"), "A78 B78 C79");
    }

    void theTableCanEmptyAndFillAgain() {
        ScriptedTable table(4, {{"start-score", "0"}, {"joins", "1,1,3,5"}, {"pass-cost", "0"}});
        QCOMPARE(table.play("1l 1y"), "A0 B-10*");
        QCOMPARE(table.play(), "A0");
        QCOMPARE(table.play("1x 1l"), "A0* C-5*");
        QCOMPARE(table.play(), "");
        QCOMPARE(table.play(), "D0");

        ScriptedTable refilled(4, {{"start-score", "0"}, {"joins", "1,1,3,3"}});
        QCOMPARE(refilled.play("1p 1p"), "A-1* B-1*");
        QCOMPARE(refilled.play(), "");
        QCOMPARE(refilled.play("1l 100h"), "C0 D0");
    }

    void aForfeiterPassesOrWinsNothing() { QCOMPARE(firstGame("1y 50l 100x"), "B70* A80 C79*"); }

    void survivorsRankAboveTheRemovedAndThoseAboveForfeiters() {
        ScriptedTable table(5, {{"start-score", "5"}});
        QCOMPARE(table.play("1l 50l 1p 1p 1p"), "D6 C-5* B4 A4 E4");
        QCOMPARE(table.play("50l 1l 1x 1p"), "B-6* A5 E3* D5");
        QCOMPARE(table.ranks(), "1 3 4 1 5");
    }

    void oneBotCanHoldTwoSeats() {
        const Played match({"builtin:random"},
                           rulesFor("highlow", {{"copies", "2"}, {"start-score", "1000"}}));
        QCOMPARE(match.tournament.namesIn(match.record.result), (QStringList{"random", "random (2)"}));
        QVERIFY(match.moves(0) != match.moves(1));
    }

    void costsAndPayoutsExplainEveryChange() {
        QVERIFY(rc::check([](Seed seed) {
            const int playCost = *rc::gen::inRange(0, 15);
            const int passCost = *rc::gen::inRange(0, 4);
            const Rules rules =
                rulesFor("highlow", {{"games", "60"},
                                     {"start-score", "30"},
                                     {"joins", *rc::gen::element<const char*>("", "every:2", "random")},
                                     {"play-cost", QString::number(playCost)},
                                     {"pass-cost", QString::number(passCost)}});
            highlow::History history;
            highlow::HighLowReferee state(
                {&rules.settings, std::vector<EntrantId>(*rc::gen::inRange(2, 30)), seed}, &history);
            std::map<int, Score> scores;
            for (Random random(seed + 1); !state.isOver();) {
                for (state.beginTurn(); !state.isBetweenTurns();) {
                    if (random.below(100) == 0)
                        state.forfeit();
                    else
                        state.answer(state.question().choices()[random.below(2)]);
                }
                auditGame(history.parts(state.turnsDone() - 1), history.budget(state.turnsDone() - 1),
                          playCost, passCost, scores);
            }
            for (int seat = 0; const Placing& placing : state.placings())
                RC_ASSERT(placing.score == scores.at(seat++));
        }));
    }

    void thoughtfulBuiltinsBeatBlindOnes() {
        const QStringList field{"builtin:always-high", "builtin:always-low", "builtin:never",
                                "builtin:random",      "builtin:threshold",  "builtin:position",
                                "builtin:expected"};
        const Played match(field, rulesFor("highlow", {{"games", "5000"}, {"start-score", "100000"}}));
        QCOMPARE(match.record.result.seats[2].score, 95'000);
        QCOMPARE(match.moves(0).count("high"), 5000);
        QCOMPARE(match.moves(1).count("low"), 5000);
        for (const int thoughtful : {4, 5, 6})
            QVERIFY2(match.record.result.seats[thoughtful].rank <= 3, qPrintable(match.scores()));
    }
};

RINGSIDE_TEST(HighLowTest)

} // namespace ringside::test

#include "HighLowTest.moc"
