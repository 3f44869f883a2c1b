#include "views/GamePictures.h"

#include "document/Document.h"
#include "games/python/PythonGame.h"
#include "views/frames/ExchangePicture.h"
#include "views/highlow/HighLowPicture.h"
#include "views/replay/TurnTextPicture.h"
#include "views/rps/RpsPicture.h"
#include "views/sevens/SevensPicture.h"

#include <map>

namespace ringside {
namespace {

using namespace std::chrono_literals;

struct GamePicture {
    QWidget* (*create)(Document&);
    bool needsRoom;
    QString stepText;
    QString icon;
    std::chrono::milliseconds turnDuration;
    double share = 0.54;
};

GamePicture pictureOf(const Game& game) {
    const std::map<QString, GamePicture> looks{
        {"rps", {createPicture<RpsPicture>, false, RpsPicture::tr("Run One R&ound"), "scissors", 400ms}},
        {"highlow",
         {createPicture<HighLowPicture>, true, HighLowPicture::tr("Run One &Game"), "table", 1200ms}},
        {"sevens",
         {createPicture<SevensPicture>, true, SevensPicture::tr("Run One T&urn"), "cards", 700ms, 0.68}},
        {"referee",
         {createPicture<ExchangePicture>, false, ExchangePicture::tr("Run One R&ound"), "referee", 500ms,
          0.5}},
    };
    if (python::isPythonGame(game))
        return {createPicture<ExchangePicture>,
                game.seats().max > 2,
                ExchangePicture::tr("Run One T&urn"),
                "code",
                600ms,
                0.6};
    const auto own = looks.find(game.name());
    return own != looks.end() ? own->second
                              : GamePicture{createPicture<TurnTextPicture>, false,
                                            TurnTextPicture::tr("Run One T&urn"), "table", 700ms};
}

} // namespace

QWidget* gamePicture(Document& document) {
    return pictureOf(*document.tournament().rules().game).create(document);
}

bool needsOwnTab(const Game& game) {
    return pictureOf(game).needsRoom;
}

double pictureShare(const Game& game) {
    return pictureOf(game).share;
}

QString turnStepText(const Game& game) {
    return pictureOf(game).stepText;
}

QString gameIcon(const QString& name) {
    static const QHash<QString, QString> shipped{
        {"connect-four", "board"}, {"othello", "discs"}, {"prisoners-dilemma", "payoffs"}};
    return shipped.contains(name) ? shipped[name] : pictureOf(findGame(name)).icon;
}

std::chrono::milliseconds usualTurnDuration(const Game& game) {
    return pictureOf(game).turnDuration;
}

} // namespace ringside
