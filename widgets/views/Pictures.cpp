#include "views/Pictures.h"

#include "document/Document.h"
#include "views/bracket/BracketPanel.h"
#include "views/highlow/HighLowPicture.h"
#include "views/rps/RpsPicture.h"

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
};

GameLook lookOf(const Game& game) {
    const std::map<QString, GameLook> looks{
        {"rps", {createPicture<RpsPicture>, false, RpsPicture::tr("Step R&ound"), "scissors", 400ms}},
        {"highlow", {createPicture<HighLowPicture>, true, HighLowPicture::tr("Step &Game"), "table", 1200ms}},
    };
    return looks.at(game.name());
}

} // namespace

QWidget* gamePicture(Document& document) {
    return lookOf(*document.tournament().rules().game).create(document);
}

bool showsMatchOnStage(const Rules& rules) {
    return lookOf(*rules.game).needsRoom || !formatPicture(*rules.format).create;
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
        {"table", {{}, nullptr, {}, {"played", "won", "drawn", "lost", "byes", "forfeits", "note"}}},
    };
    return pictures.at(format.name());
}

} // namespace ringside
