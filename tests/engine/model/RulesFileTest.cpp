#include "model/RulesFile.h"

#include "core/Text.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

namespace ringside::test {

class RulesFileTest : public QObject {
    Q_OBJECT

    QString fileWith(const QByteArray& settings, const QByteArray& more = {}) const {
        return m_scratch.write("rules.json",
                               "{" + more + "\"game\": \"rps\", \"settings\": {" + settings + "}}");
    }

    Scratch m_scratch;

private slots:
    void aListOfGradesIsUsed() {
        m_scratch.write("class/player_a.c", readAll(sampleBot("beatlast")));
        m_scratch.write("class/player_b.c", readAll(sampleBot("coin")));
        const QString path = m_scratch.filePath("t");
        const CliRun run = cli({"run", path, m_scratch.filePath("class"), "--seed", "1", "--rules",
                                fileWith("\"grade-tiers\": [8.5, 9, 10]")});
        QCOMPARE(run.status, 0);
        QCOMPARE(cli({"export", path, "grades"}).out.count(",10,"), 1);
    }

    void eachListIsWrittenAsItsSettingReadsIt() {
        const RulesFile file =
            RulesFile::read(fileWith("\"sprt\": [0, 20], \"joins\": [1, 1, 20], \"referee\": [\"sh\", \"it's "
                                     "a \\\\ file\", \"\", \"{p1}\"], "
                                     "\"grade-tiers\": null"));
        QCOMPARE(file.values.at("sprt"), "0,20");
        QCOMPARE(file.values.at("joins"), "1 1 20");
        QCOMPARE(splitWords(file.values.at("referee")), (QStringList{"sh", "it's a \\ file", "", "{p1}"}));
        QVERIFY(!file.values.contains("grade-tiers"));
    }

    void whatNoSettingCanHoldIsRefused() {
        for (const auto& [settings, message] : std::map<QByteArray, QString>{
                 {"\"grade-tiers\": {\"1\": 9}", "\"grade-tiers\" must be text, a number"},
                 {"\"grade-tiers\": [[9, 10]]", "\"grade-tiers\" must be text, a number"},
                 {"\"grade-passed\": [8, 5]", "grade-passed needs a grade"},
                 {"\"ronds\": 5", "Did you mean \"rounds\"?"}}) {
            const CliRun run = cli({"check", "builtin:rock", "--rules", fileWith(settings)});
            QVERIFY(run.status != 0);
            VERIFY_CONTAINS(run.err, message);
        }
    }

    void anUnknownKeyIsAWarning() {
        const CliRun run = cli({"check", "builtin:rock", "--rules", fileWith({}, "\"fromat\": \"swiss\", ")});
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.err, "\"fromat\" is unknown, and is ignored. Did you mean \"format\"?");
        QVERIFY(RulesFile::read(fileWith({}, "\"Format\": \"swiss\", ")).warnings.isEmpty());
    }

    void soIsOneInABotsManifest() {
        m_scratch.write("bot/player_a.c", readAll(sampleBot("beatlast")));
        m_scratch.write("bot/bot.json", "{\"nmae\": \"Kim\", \"Author\": \"Kim\"}");
        const Entrant entrant = checked({m_scratch.filePath("bot")}, rulesFor("rps")).front();
        QCOMPARE(entrant.status(), Status::Warning);
        QCOMPARE(entrant.findings.front().code, "unknown-key");
        VERIFY_CONTAINS(entrant.findings.front().detail.text(),
                        "\"nmae\" is unknown, and is ignored. Did you mean \"name\"?");
        QCOMPARE(entrant.findings.front().detail.text().count("is unknown"), 1);
    }
};

RINGSIDE_TEST(RulesFileTest)

} // namespace ringside::test

#include "RulesFileTest.moc"
