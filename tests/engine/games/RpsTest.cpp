#include "games/rps/RpsReferee.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

namespace ringside::test {

class RpsTest : public QObject {
    Q_OBJECT

    /// Each seat's moves as letters: r, p, s, u, or x to forfeit. Gives "score/rank score/rank".
    static QString outcomeOf(const QString& first, const QString& second, SettingValues values = {}) {
        values.emplace("rounds", QString::number(first.size()));
        rps::RpsReferee state(rulesFor("rps", values).settings);
        while (!state.isOver()) {
            if (state.isBetweenTurns())
                state.beginTurn();
            const QChar letter = (state.question().seat == 0 ? first : second)[state.question().turn];
            if (letter == u'x')
                state.forfeit();
            else
                state.answer(static_cast<Move>(QString("rpsu").indexOf(letter)));
        }
        const std::vector<Placing> placings = state.placings();
        return QString("%1/%2 %3/%4")
            .arg(placings[0].score)
            .arg(placings[0].rank)
            .arg(placings[1].score)
            .arg(placings[1].rank);
    }

private slots:
    void eachHandBeatsOne() { QCOMPARE(outcomeOf("psrr", "rpsp"), "3/1 1/2"); }
    void tiesDoubleTheStake() { QCOMPARE(outcomeOf("rrrpp", "rrrrs"), "8/1 1/2"); }
    void aStakeLeftAtTheEndIsLost() { QCOMPARE(outcomeOf("rrr", "rrr"), "0/1 0/1"); }
    void doublingCanBeOff() { QCOMPARE(outcomeOf("rrp", "rrr", {{"doubling", "off"}}), "1/1 0/2"); }
    void unknownLosesAndTiesWithItself() { QCOMPARE(outcomeOf("uuur", "russ"), "1/2 3/1"); }

    void theStakeStopsAt2To49() {
        QCOMPARE(outcomeOf(QString(49, u'r') + "p", QString(50, u'r')), "562949953421312/1 0/2");
        QCOMPARE(outcomeOf(QString(99, u'r') + "p", QString(100, u'r')), "562949953421312/1 0/2");
    }

    void theDrawMarginIsInclusive() {
        QCOMPARE(outcomeOf("pp", "rr", {{"draw-margin", "2"}}), "2/1 0/1");
        QCOMPARE(outcomeOf("ppp", "rrr", {{"draw-margin", "2"}}), "3/1 0/2");
    }

    void aForfeitLosesWhateverTheScore() {
        QCOMPARE(outcomeOf("ppxp", "rrrr"), "2/2 0/1");
        QCOMPARE(outcomeOf("rrrr", "ppxp"), "0/1 2/2");
    }

    void bothCanForfeitInOneRound() { QCOMPARE(outcomeOf("pxp", "rxr"), "1/1 0/1"); }

    void theSecondSeatCannotSeeTheFirstsChoice() {
        rps::RpsReferee state(rulesFor("rps").settings);
        for (const Move move : {rps::Rock, rps::Paper, rps::Scissors})
            state.answer(move);
        const auto& question = static_cast<const rps::RpsQuestion&>(state.question());
        QCOMPARE(question.seat, 1);
        QCOMPARE(question.ownLast, rps::Paper);
        QCOMPARE(question.opponentLast, rps::Rock);
    }

    void metaBeatsEveryBuiltinButRandom() {
        for (const Builtin& other : findGame("rps").builtins()) {
            if (other.name == u"meta" || other.name == u"random")
                continue;
            for (const QString rounds : {"50", "1000"}) {
                const Played match({"builtin:meta", "builtin:" + other.name},
                                   rulesFor("rps", {{"rounds", rounds}}));
                QVERIFY2(match.record.result.winner() == 0, qPrintable(other.name + u' ' + match.scores()));
            }
        }
    }

    void simpleBuiltinsDoWhatTheySay() {
        const Played match({"builtin:cycle", "builtin:beat-last"}, rulesFor("rps", {{"rounds", "4"}}));
        QCOMPARE(match.moves(0).join(u' '), "rock paper scissors rock");
        QCOMPARE(match.moves(1).join(u' '), "paper paper scissors rock");
        QCOMPARE(Played({"builtin:frequency", "builtin:scissors"}, rulesFor("rps")).scores(), "49-1");
        for (const QString learner : {"builtin:markov", "builtin:history"})
            QCOMPARE(Played({learner, "builtin:cycle"}, rulesFor("rps")).moves(0).last(3).join(u' '),
                     "rock paper scissors");
    }
};

RINGSIDE_TEST(RpsTest)

} // namespace ringside::test

#include "RpsTest.moc"
