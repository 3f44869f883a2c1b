#include "window/FormatPictures.h"

#include "document/Document.h"
#include "views/bracket/BracketPanel.h"
#include "views/bracket/BracketView.h"
#include "views/grid/GridPanel.h"
#include "views/ladder/LadderView.h"
#include "window/panels/LadderPanel.h"

#include <map>

namespace ringside {
namespace {

QWidget* createScrollingLadder(Document& document) {
    return (new LadderView(document))->inScrollArea();
}

} // namespace

FormatPicture formatPicture(const Format& format) {
    const FormatPicture bracket{BracketPanel::tr("Bracket"),
                                createPicture<BracketPanel>,
                                createPicture<BracketView>,
                                BracketPanel::tr("Run One R&ound"),
                                {"played", "drawn", "score", "byes", "forfeits"}};
    const auto grid = [](const QString& title, QWidget* (*create)(Document&),
                         const QStringList& minorColumns) {
        return FormatPicture{title, create, create, GridPanel::tr("Run One R&ound"),
                             QStringList{"played", "score", "byes", "forfeits", "note"} + minorColumns};
    };
    const std::map<QString, FormatPicture> pictures{
        {"double-elimination", bracket},
        {"seeded-double-elimination", bracket},
        {"single-elimination", bracket},
        {"round-robin", grid(GridPanel::tr("Crosstable"), GridPanel::crossTable, {"drawn"})},
        {"swiss", grid(GridPanel::tr("Rounds"), GridPanel::rounds, {"won", "drawn", "lost"})},
        {"gauntlet",
         grid(GridPanel::tr("Gauntlet"), GridPanel::gauntlet, {"won", "drawn", "lost", "chance_better"})},
        {"ladder",
         {LadderPanel::tr("Ladder"),
          createPicture<LadderPanel>,
          createScrollingLadder,
          LadderPanel::tr("Run One R&ound"),
          {"played", "drawn", "lost", "score", "byes", "forfeits", "note", "won_per_expected"}}},
        {"table", {{}, nullptr, nullptr, {}, {"played", "won", "drawn", "lost", "byes", "forfeits", "note"}}},
    };
    const auto own = pictures.find(format.name());
    return own != pictures.end() ? own->second : pictures.at("round-robin");
}

QWidget* pictureForAudience(Document& document) {
    const FormatPicture picture = formatPicture(*document.tournament().rules().format);
    return picture.createBare ? picture.createBare(document) : gamePicture(document);
}

bool showsMatchOnStage(const Tournament& tournament) {
    const Rules& rules = tournament.rules();
    return needsOwnTab(*rules.game) || !formatPicture(*rules.format).create || tournament.seatsPerson();
}

} // namespace ringside
