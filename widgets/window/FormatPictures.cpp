#include "window/FormatPictures.h"

#include "core/Text.h"
#include "document/Document.h"
#include "formats/Points.h"
#include "views/bracket/BracketPanel.h"
#include "views/bracket/BracketView.h"
#include "views/grid/GridPanel.h"
#include "views/ladder/LadderView.h"
#include "window/panels/LadderPanel.h"

#include <map>

namespace ringside {
namespace {

QWidget* createScrollingLadder(Document& document, int stage) {
    return (new LadderView(document, stage))->inScrollArea();
}

QWidget* createLadderPanel(Document& document, int /*stage*/) {
    return new LadderPanel(document);
}

template <typename Picture>
QWidget* createForStage(Document& document, int stage) {
    return new Picture(document, stage);
}

FormatPicture pictureOfFormat(const QString& format) {
    const FormatPicture bracket{BracketPanel::tr("Bracket"),
                                createForStage<BracketPanel>,
                                createForStage<BracketView>,
                                BracketPanel::tr("Run One R&ound"),
                                {"played", "drawn", "score", "byes", "forfeits"}};
    const auto grid = [](const QString& title, QWidget* (*create)(Document&, int),
                         const QStringList& minorColumns) {
        return FormatPicture{title, create, create, GridPanel::tr("Run One R&ound"),
                             QStringList{"played", "score", "byes", "forfeits", "note"} + minorColumns};
    };
    const std::map<QString, FormatPicture> pictures{
        {"double-elimination", bracket},
        {"seeded-double-elimination", bracket},
        {"single-elimination", bracket},
        {"knockout", bracket},
        {"baselines", grid(GridPanel::tr("Baselines"), GridPanel::baselines, {"drawn"})},
        {"round-robin", grid(GridPanel::tr("Crosstable"), GridPanel::crossTable, {"drawn"})},
        {"swiss", grid(GridPanel::tr("Rounds"), GridPanel::rounds, {"won", "drawn", "lost"})},
        {"gauntlet",
         grid(GridPanel::tr("Gauntlet"), GridPanel::gauntlet, {"won", "drawn", "lost", "chance_better"})},
        {"ladder",
         {LadderPanel::tr("Ladder"),
          createLadderPanel,
          createScrollingLadder,
          LadderPanel::tr("Run One R&ound"),
          {"played", "drawn", "lost", "score", "byes", "forfeits", "note", "won_per_expected"}}},
        {"table", {{}, nullptr, nullptr, {}, {"played", "won", "drawn", "lost", "byes", "forfeits", "note"}}},
    };
    const auto own = pictures.find(format);
    return own != pictures.end() ? own->second : pictures.at("round-robin");
}

} // namespace

FormatPicture formatPicture(const Format& format, int stage) {
    const std::vector<const Format*> stages = format.stages();
    if (stages.size() == 1)
        return pictureOfFormat(format.name());
    // Among other stages, a free-for-all is more than its match, and a ladder takes no changes.
    FormatPicture picture =
        pictureOfFormat(stages[stage]->seatsEveryoneTogether() ? "round-robin" : stages[stage]->name());
    picture.create = stages[stage]->takesChanges() ? picture.createBare : picture.create;
    picture.title = Text::tr("Stage %1: %2").arg(QString::number(stage + 1), picture.title);
    return picture;
}

QStringList minorStandingColumns(const Rules& rules) {
    QStringList minor = formatPicture(*rules.format).minorColumns;
    if (rules.stageCount() > 1) {
        minor = QStringList{"played", "won", "drawn", "lost", "score", "byes", "forfeits"};
        for (const Column& figure : rules.format->figures())
            minor << figure.key;
        minor.removeAll(ranksByScore(rules.stage(0).settings) ? "score" : "stage1_points");
        if (rules.stage(0).groups() > 1)
            minor.removeAll("stage1_group");
    } else if (ranksByScore(rules.settings)) {
        minor.removeIf([](const QString& column) { return column == u"score" || column == u"note"; });
        minor << "points";
    } else if (rules.format->hasBaselines()) {
        minor.removeAll("note");
    }
    return minor;
}

int latestStage(const Tournament& tournament) {
    if (tournament.results().empty())
        return 0;
    const Slot latest = tournament.results().back().slot;
    return latest.isUnranked() ? tournament.rules().stageCount() - 1 : latest.stage;
}

QWidget* pictureForAudience(Document& document, int stage) {
    const FormatPicture picture = formatPicture(*document.tournament().rules().format, stage);
    return picture.createBare ? picture.createBare(document, stage) : gamePicture(document);
}

bool showsMatchOnStage(const Tournament& tournament) {
    const Rules& rules = tournament.rules();
    return needsOwnTab(*rules.game) || !formatPicture(*rules.format).create || tournament.seatsPerson();
}

} // namespace ringside
