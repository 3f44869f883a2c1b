#include "document/PresentationState.h"
#include "support/Fixtures.h"
#include "support/Registry.h"
#include "widgets/WindowControl.h"
#include "window/PictureFile.h"

#include <QPicture>
#include <QTest>

namespace ringside::test {

class AliasedRefereeTest : public QObject {
    Q_OBJECT

private slots:
    void whatABotSaidIsNeitherDrawnNorPresented() {
        const Scratch scratch;
        const QString path = scratch.filePath("t.ringside");
        const QString bot = scratch.write("bot", "#!/bin/sh\nread a; echo Zanzibar\n");
        QCOMPARE(
            cli({"run", path, bot, bot, "--game", "referee", "--set", "referee=python3 relay.py", "--set",
                 "referee-folder=" + sourcePath("tests/bots/referees"), "--set", "referee-protocol=relay"})
                .status,
            0);
        Document document(path, loadTournament(path));
        document.selection().select({{}, 1});
        WAIT_FOR(document.selection().record());
        document.selection().replay().setPlaying(false);
        document.selection().replay().seek(1);
        for (const bool usesAliases : {false, true}) {
            savePicture(drawPicture(document, "turn", usesAliases), scratch.filePath("turn.svg"));
            QCOMPARE(readAll(scratch.filePath("turn.svg")).contains("Zanzibar"), !usesAliases);

            PresentationState presentation(document, usesAliases);
            presentation.advance(PresentationState::Step::Match);
            Selection& shown = presentation.shown().selection();
            shown.select({{}, 1});
            WAIT_FOR(shown.record());
            QCOMPARE(shown.replay().transcript()->turnText(1).contains("Zanzibar"), !usesAliases);
        }
    }
};

RINGSIDE_TEST(AliasedRefereeTest)

} // namespace ringside::test

#include "AliasedRefereeTest.moc"
