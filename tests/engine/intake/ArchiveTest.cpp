#include "intake/files/Archive.h"

#include "actions/FindEntrants.h"
#include "support/Archives.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QTest>

namespace ringside::test {

class ArchiveTest : public QObject {
    Q_OBJECT

    static std::vector<Packed> twoBots() {
        return {{"player_a.c", labSource("a", "Rock")}, {"player_b.c", labSource("b", "Paper")}};
    }

    static QString refusalOf(const QString& name, const QByteArray& bytes) {
        const Scratch scratch;
        return messageOf([&] { findEntrants(scratch.write(name, bytes), findGame("rps")); });
    }

private slots:
    void anArchiveCutOffAnywhereIsRefused() {
        for (const auto& [name, whole] :
             {std::pair("c.zip", zipOf(twoBots())), std::pair("c.tar.gz", tarOf(twoBots(), true).chopped(30)),
              std::pair("c.tar", tarOf(twoBots(), false).chopped(512))}) {
            for (qsizetype size = 16; size < whole.size(); size += 16)
                VERIFY_CONTAINS(QString::number(size) + refusalOf(name, whole.first(size)),
                                name + QString(" is incomplete or damaged"));
        }
    }

    void anEncryptedArchiveIsRefused() {
        VERIFY_CONTAINS(refusalOf("c.zip", zipOf(twoBots(), "secret")), "c.zip is encrypted");
    }

    void limitsOnSizeAndCountAreNamed() {
        const FileItem archive =
            FileItem::file("c.zip", zipOf({{"a", QByteArray(1 << 20, 'a')}, {"b", "b"}}));
        VERIFY_CONTAINS(messageOf([&] { unpack(archive, {1 << 20, 9}, {}); }),
                        "c.zip unpacks to more than the limit of 1 MiB");
        VERIFY_CONTAINS(messageOf([&] { unpack(archive, {2 << 20, 1}, {}); }),
                        "c.zip contains more than the limit of 1 files and folders");
    }

    void aBadEntryIsRefusedByNameAndStopsNobodyElse_data() {
        QTest::addColumn<QByteArray>("archive");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* name, const Packed& entry, const char* cause) {
            std::vector<Packed> entries = twoBots();
            entries.push_back(entry);
            QTest::newRow(name) << zipOf(entries) << cause;
        };
        QByteArray nested = zipOf({{"player_z.c", labSource("z", "Rock")}});
        for (int depth = 0; depth < deepestArchive; ++depth)
            nested = zipOf({{"inner.zip", nested}});
        add("upward", {"../player_z.c", "x"}, "../player_z.c points outside");
        add("upward, to a hidden file", {"z/../../.profile", "x"}, ".profile points outside");
        add("absolute", {"/z/player_z.c", "x"}, "/z/player_z.c points outside");
        add("backslashes", {"z\\..\\..\\player_z.c", "x"}, "points outside");
        add("link", {"z/player_z.c", "../player_a.c", true}, "z/player_z.c is a link");
        add("deep", {QByteArray("z/").repeated(30) + "player_z.c", "x"}, "folders deep");
        add("large", {"z/player_z.c", QByteArray(maxBotBytes + 1, ' ')},
            "z/player_z.c is larger than the limit");
        add("nested", {"z.zip", nested}, "inner.zip exceeds the limit of 4 nested archives");
        add("encrypted", {"z.zip", zipOf(twoBots(), "secret")}, "z.zip is encrypted");
        add("not one", {"z/work.zip", "just text"}, "work.zip is incomplete or damaged");
    }

    void aBadEntryIsRefusedByNameAndStopsNobodyElse() {
        QFETCH(QByteArray, archive);
        QFETCH(QString, cause);
        const Scratch scratch;
        const std::vector<Entrant> entrants =
            checked({scratch.write("in/class.zip", archive)}, rulesFor("rps"));
        QCOMPARE(entrants.size(), 3U);
        QCOMPARE(std::ranges::count(entrants, Status::Ok, &Entrant::status), 2);
        QCOMPARE(entrants.back().status(), Status::Rejected);
        VERIFY_CONTAINS(entrants.back().findings.front().detail.text(), cause);
        QCOMPARE(QDir(scratch.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 {"in"});
    }

    void aGoodBotBesideABadEntryPlaysWithAWarning() {
        const Scratch scratch;
        const QByteArray archive = tarOf({{"ann/player_a.c", labSource("a", "Rock")},
                                          {"ann/data", "/etc/hostname", true},
                                          {"bo/player_b.c", labSource("b", "Rock")}},
                                         true);
        const Entrant ann = checked({scratch.write("class.tgz", archive)}, rulesFor("rps")).front();
        QCOMPARE(ann.status(), Status::Warning);
        VERIFY_CONTAINS(ann.findings.front().detail.text(), "ann/data is a link");
        QCOMPARE(ann.source.files.size(), 1U);
    }
};

RINGSIDE_TEST(ArchiveTest)

} // namespace ringside::test

#include "ArchiveTest.moc"
