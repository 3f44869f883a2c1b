#include "core/Packing.h"
#include "core/Text.h"
#include "core/Translation.h"
#include "export/MatchLog.h"
#include "support/Archives.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

namespace ringside::test {

class MessageTest : public QObject {
    Q_OBJECT

    static QStringList findingsIn(const QString& path) {
        QStringList texts;
        for (const Tournament tournament = loadTournament(path);
             const Entrant& entrant : tournament.entrants()) {
            for (const Finding& finding : entrant.findings)
                texts << finding.keyword().label + ": " + finding.detail.text();
        }
        return texts;
    }

private slots:
    void cleanup() { useLanguage("en"); }

    void anArgumentStaysText() {
        const Message message =
            Text::deferred("%1 in %2").arg("%2 aborted", Text::deferred("round %1").arg(7));
        QCOMPARE(message.text(), "%2 aborted in round 7");
        useLanguage("de");
        QCOMPARE(message.text(), "%2 aborted in Runde 7");
        QCOMPARE(Message("aborted").text(), "aborted");
        QCOMPARE(message.english(), "%2 aborted in round 7");
    }

    void aLogNamesAVerdictByItsKeyOnlyInEnglish() {
        const Playthrough playthrough{.notes = {{Verdict::Timeout, "slow"}}};
        QCOMPARE(forfeitLines({"kim"}, playthrough), {"kim forfeits (timeout): slow"});
        useLanguage("de");
        VERIFY_CONTAINS(forfeitLines({"kim"}, playthrough).at(0), "(Zeit überschritten): slow");
    }

    void aDamagedOneIsEmpty() {
        QVERIFY(Message::fromCbor(intactCbor(QByteArray::fromHex("6c9f1e014050000000"))).isEmpty());
        QVERIFY(Message::fromCbor(intactCbor(QByteArray::fromHex("82616178"))).isEmpty());
        QCOMPARE(Message::fromCbor(intactCbor(QByteArray::fromHex("6161"))).text(), "a");
    }

    void joiningLeavesOutWhatIsEmpty() {
        QCOMPARE(Message::joined({"a", {}, Message("b") + "c", ""}, ", ").text(), "a, bc");
        QVERIFY(Message::joined({{}, ""}, ", ").isEmpty());
    }

    void sentencesThatRepeatEachOtherHaveALimit() {
        Message message = "text";
        for (int depth = 0; depth < 30; ++depth)
            message = Message::fromCbor(QCborArray{"%1%1%1%1%1%1%1%1"}).arg(message);
        QVERIFY(message.text().size() < 40'000'000);
    }

    void findingsAreInTheReadersLanguageWhoeverChecked() {
        const Scratch scratch;
        scratch.write("class/notes.ipynb", "{}");
        scratch.write("class/silent.py", "if __name__ == '__main__':\n    pass\n");
        scratch.write("class/manifest/bot.json", R"({"run": ["./gone"], "nmae": "x"})");
        scratch.write("class/zipped/player_z.c", labSource("z", "Rock"));
        scratch.write("class/zipped/damaged.zip", "PK\x03\x04 and no more");
        const QStringList bots{scratch.filePath("class/notes.ipynb"),
                               scratch.filePath("class/silent.py"),
                               scratch.filePath("class/manifest"),
                               scratch.filePath("class/zipped"),
                               sampleBot("segfault"),
                               sampleBot("segfault"),
                               "builtin:rock",
                               "builtin:paper"};
        for (const QString language : {"en", "de"}) {
            useLanguage(language);
            createTournament(scratch.filePath(language), bots, rulesFor("rps"));
            finishTournament(scratch.filePath(language));
        }
        const QStringList german = findingsIn(scratch.filePath("en"));
        QCOMPARE(findingsIn(scratch.filePath("de")), german);
        useLanguage("en");
        const QStringList english = findingsIn(scratch.filePath("de"));
        QCOMPARE(findingsIn(scratch.filePath("en")), english);
        QVERIFY(english.size() >= 7);
        for (const QString& text : english)
            QVERIFY2(!german.contains(text), qPrintable(text));
    }
};

RINGSIDE_TEST(MessageTest)

} // namespace ringside::test

#include "MessageTest.moc"
