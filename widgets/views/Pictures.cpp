#include "views/Pictures.h"

#include "document/Document.h"
#include "views/bracket/BracketPanel.h"
#include "views/highlow/HighLowPicture.h"
#include "views/ladder/LadderPanel.h"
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

struct GameLook {
    QWidget* (*create)(Document&);
    bool needsRoom;
    QString stepText;
    QString icon;
    std::chrono::milliseconds turnDuration;
    double share = 0.54;
};

GameLook lookOf(const Game& game) {
    const std::map<QString, GameLook> looks{
        {"rps", {createPicture<RpsPicture>, false, RpsPicture::tr("Step R&ound"), "scissors", 400ms}},
        {"highlow", {createPicture<HighLowPicture>, true, HighLowPicture::tr("Step &Game"), "table", 1200ms}},
        {"sevens",
         {createPicture<SevensPicture>, true, SevensPicture::tr("Step T&urn"), "cards", 700ms, 0.68}},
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

QString gameIcon(const Game& game) {
    return lookOf(game).icon;
}

std::chrono::milliseconds usualTurnDuration(const Game& game) {
    return lookOf(game).turnDuration;
}

FormatPicture formatPicture(const Format& format) {
    const std::map<QString, FormatPicture> pictures{
        {"double-elimination",
         {BracketPanel::tr("Bracket"),
          createPicture<BracketPanel>,
          BracketPanel::tr("Step &Tier"),
          {"played", "drawn", "score", "byes", "forfeits"}}},
        {"ladder",
         {LadderPanel::tr("Ladder"),
          createPicture<LadderPanel>,
          LadderPanel::tr("Step R&ound"),
          {"drawn", "lost", "score", "byes", "forfeits", "note", "won_per_expected", "ratio"}}},
        {"table", {{}, nullptr, {}, {"played", "won", "drawn", "lost", "byes", "forfeits", "note"}}},
    };
    return pictures.at(format.name());
}

} // namespace ringside
