#include "export/Csv.h"

#include "export/Tables.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

namespace ringside::test {

class CsvTest : public QObject {
    Q_OBJECT

private slots:
    void textStaysText() {
        QCOMPARE(csvLine({QString("=1+1"), QString("+x"), QString("-5"), QString("@a"), QString(" =b"),
                          QString("a=b")}),
                 "'=1+1,'+x,'-5,'@a,' =b,a=b\r\n");
        QCOMPARE(csvLine({QString("a,b"), QString("a;=b"), QString("say \"hi\""), QString("two\nlines"), {}}),
                 "\"a,b\",\"a;=b\",\"say \"\"hi\"\"\",\"two\nlines\",\r\n");
    }

    void numbersStayNumbers() {
        QCOMPARE(csvLine({Total{-5}, -0.25}), "-5,-0.250000\r\n");
        QCOMPARE(csvLine({Total{-5}, -0.25}, CsvStyle::continental()), "-5;-0,250000\r\n");
    }

    void sumsOfScoresDoNotOverflow() {
        Tournament tournament(rulesFor("rps"), checked({"builtin:rock", "builtin:paper"}, rulesFor("rps")));
        while (!tournament.isFinished()) {
            const ScheduledMatch table = tournament.schedule()->pending().front();
            MatchResult result{table.slot, DecidedBy::Play, {}};
            for (const EntrantId entrant : table.entrants)
                result.seats.push_back({entrant, entrant * std::numeric_limits<Score>::max(), 2 - entrant});
            tournament.record(result);
        }
        QCOMPARE(csvText(*standingsReport(tournament)),
                 "rank,name,played,won,drawn,lost,score,byes,forfeits,note\r\n"
                 "1,paper,2,2,0,0,18446744073709551614,0,0,champion\r\n"
                 "2,rock,2,0,0,2,0,0,0,finalist\r\n");
    }
};

RINGSIDE_TEST(CsvTest)

} // namespace ringside::test

#include "CsvTest.moc"
