#include "course/Doubts.h"
#include "support/HandIns.h"
#include "support/Registry.h"

#include <QTest>

namespace ringside::test {

/// Whose an entrant is, when it is added to a ladder.
class LadderIdentityTest : public QObject {
    Q_OBJECT

private slots:
    void aLaddersEntrantIsKnownByItsFolderBeforeItsName() {
        const Scratch scratch;
        const QString path = scratch.filePath("t.ringside");
        const QString folder = folderWith(scratch, {{"m/player_x.c", labSource("kim", "Rock")},
                                                    {"n/player_x.c", labSource("lee", "Paper")}});
        QCOMPARE(cli({"run", path, folder, "--format", "ladder", "--set", "deals=1"}).status, 0);
        scratch.write("in/a/player_x.c", labSource("kim", "Scissors"));
        scratch.write("in/n/player_x.c", labSource("leo", "Rock"));
        QCOMPARE(cli({"add", path, folder}).out,
                 "kim (2) joins at the bottom.\nkim is unchanged.\nleo has a new version.\n");
        QCOMPARE(cli({"add", path, folder}).out,
                 "kim (2) is unchanged.\nkim is unchanged.\nleo is unchanged.\n");
        QCOMPARE(cli({"add", path, scratch.write("mailed.c", labSource("kim", "Paper"))}).out,
                 "kim has a new version.\n");
        QCOMPARE(loadTournament(path).entrants().size(), 3U);
    }

    void aLaddersEntrantIsKnownByItsStudentsId() {
        const Scratch scratch;
        const QString path = scratch.filePath("t.ringside");
        const auto download = [&](const std::vector<Packed>& files) {
            return scratch.write("d.zip", zipOf(files));
        };
        cliOk({"run", path,
               download(
                   {{"amy_1_501_a.c", labSource("ben", "Rock")}, {"ben_2_502_b.c", labSource("1", "Paper")}}),
               "--format", "ladder", "--set", "deals=1", "--no-play"});
        VERIFY_CONTAINS(cli({"admit", path, "1"}).out, "ben (amy, a.c)");
        QCOMPARE(cli({"add", path, download({{"cat_3_503_c.c", labSource("ben", "Scissors")}})}).out,
                 "ben (2) (cat, 3) joins at the bottom.\n");
    }

    void aLaddersStudentWithASecondBotHasOneGrade() {
        const Scratch scratch;
        const QString path = scratch.filePath("t.ringside");
        const QString folder = folderWith(scratch, {{"m/player_x.c", labSource("kim", "Rock")},
                                                    {"n/player_x.c", labSource("lee", "Paper")}});
        QCOMPARE(cli({"run", path, folder, "--format", "ladder", "--set", "deals=1"}).status, 0);
        scratch.write("next/m/player_one.c", labSource("kim", "Rock"));
        scratch.write("next/m/player_two.c", labSource("second", "Scissors"));
        scratch.write("next/n/player_x.c", labSource("lee", "Paper"));
        VERIFY_CONTAINS(cli({"add", path, scratch.filePath("next")}).out, "second joins");
        QCOMPARE(gradedStudents(loadTournament(path).entrants()).size(), 2U);
    }
};

RINGSIDE_TEST(LadderIdentityTest)

} // namespace ringside::test

#include "LadderIdentityTest.moc"
