#include "views/Pictures.h"

#include "document/Document.h"
#include "views/bracket/BracketPanel.h"
#include "views/bracket/BracketView.h"
#include "views/grid/GridPanel.h"
#include "views/highlow/HighLowPicture.h"
#include "views/ladder/LadderPanel.h"
#include "views/ladder/LadderView.h"
#include "views/referee/RefereePicture.h"
#include "views/rps/RpsPicture.h"
#include "views/sevens/SevensPicture.h"

#include <map>

namespace ringside {
namespace {

using namespace std::chrono_literals;

template <typename Picture>
QWidget* createPicture(Document& document) {
    return new Picture(document);
}

QWidget* createScrollingLadder(Document& document) {
    return (new LadderView(document))->inScrollArea();
}

struct GameLook {
    QWidget* (*create)(Document&);
    bool needsRoom;
    QString stepText;
    QString icon;
    std::chrono::milliseconds turnDuration;
    double share = 0.54;
    bool hasRunningScores = true;
};

GameLook lookOf(const Game& game) {
    const std::map<QString, GameLook> looks{
        {"rps", {createPicture<RpsPicture>, false, RpsPicture::tr("Step R&ound"), "scissors", 400ms}},
        {"highlow", {createPicture<HighLowPicture>, true, HighLowPicture::tr("Step &Game"), "table", 1200ms}},
        {"sevens",
         {createPicture<SevensPicture>, true, SevensPicture::tr("Step T&urn"), "cards", 700ms, 0.68}},
        {"referee",
         {createPicture<RefereePicture>, false, RefereePicture::tr("Step R&ound"), "referee", 500ms, 0.4,
          false}},
    };
    return looks.at(game.name());
}

} // namespace

QWidget* gamePicture(Document& document) {
    return lookOf(*document.tournament().rules().game).create(document);
}

bool showsMatchOnStage(const Tournament& tournament) {
    const Rules& rules = tournament.rules();
    return lookOf(*rules.game).needsRoom || !formatPicture(*rules.format).create || tournament.seatsPerson();
}

double pictureShare(const Game& game) {
    return lookOf(game).share;
}

QString turnStepText(const Game& game) {
    return lookOf(game).stepText;
}

bool hasRunningScores(const Game& game) {
    return lookOf(game).hasRunningScores;
}

QString gameIcon(const Game& game) {
    return lookOf(game).icon;
}

std::chrono::milliseconds usualTurnDuration(const Game& game) {
    return lookOf(game).turnDuration;
}

FormatPicture formatPicture(const Format& format) {
    const FormatPicture bracket{BracketPanel::tr("Bracket"),
                                createPicture<BracketPanel>,
                                createPicture<BracketView>,
                                BracketPanel::tr("Step &Tier"),
                                {"played", "drawn", "score", "byes", "forfeits"}};
    const auto grid = [](const QString& title, QWidget* (*create)(Document&),
                         const QStringList& minorColumns) {
        return FormatPicture{title, create, create, GridPanel::tr("Step R&ound"),
                             QStringList{"played", "score", "byes", "forfeits", "note"} + minorColumns};
    };
    const std::map<QString, FormatPicture> pictures{
        {"double-elimination", bracket},
        {"seeded-double-elimination", bracket},
        {"single-elimination", bracket},
        {"round-robin", grid(GridPanel::tr("Cross Table"), GridPanel::crossTable, {"drawn"})},
        {"swiss", grid(GridPanel::tr("Rounds"), GridPanel::rounds, {"won", "drawn", "lost"})},
        {"gauntlet",
         grid(GridPanel::tr("Gauntlet"), GridPanel::gauntlet, {"won", "drawn", "lost", "chance_better"})},
        {"ladder",
         {LadderPanel::tr("Ladder"),
          createPicture<LadderPanel>,
          createScrollingLadder,
          LadderPanel::tr("Step R&ound"),
          {"played", "drawn", "lost", "score", "byes", "forfeits", "note", "won_per_expected"}}},
        {"table", {{}, nullptr, nullptr, {}, {"played", "won", "drawn", "lost", "byes", "forfeits", "note"}}},
    };
    return pictures.at(format.name());
}

QWidget* pictureForAudience(Document& document) {
    const FormatPicture picture = formatPicture(*document.tournament().rules().format);
    return picture.createBare ? picture.createBare(document) : gamePicture(document);
}

} // namespace ringside
