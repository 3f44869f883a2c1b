#include "views/Pictures.h"

#include "document/Document.h"
#include "views/bracket/BracketPanel.h"
#include "views/rps/RpsPicture.h"

#include <map>

namespace ringside {
namespace {

using namespace std::chrono_literals;

template <typename Picture, typename Source>
QWidget* createPicture(Source& source) {
    return new Picture(source);
}

struct GameLook {
    QWidget* (*create)(Replay&);
    QString icon;
    std::chrono::milliseconds turnDuration;
};

GameLook lookOf(const Game& game) {
    const std::map<QString, GameLook> looks{
        {"rps", {createPicture<RpsPicture>, "scissors", 400ms}},
    };
    return looks.at(game.name());
}

} // namespace

QWidget* gamePicture(const Game& game, Replay& replay) {
    return lookOf(game).create(replay);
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
    };
    return pictures.at(format.name());
}

} // namespace ringside
