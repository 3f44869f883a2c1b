#include "document/Preferences.h"

#include "formats/Stages.h"

#include <QFileInfo>
#include <QSettings>

namespace ringside {

QStringList recentFiles() {
    QStringList paths = QSettings().value("recentFiles").toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void addRecentFile(const QString& path) {
    constexpr int maxRecentFiles = 8;
    QStringList paths = QStringList{path} + recentFiles();
    paths.removeDuplicates();
    QSettings().setValue("recentFiles", paths.mid(0, maxRecentFiles));
}

TournamentDraft rememberedDraft() {
    const QSettings settings;
    TournamentDraft draft;
    for (const Game* game : allGames()) {
        for (const Format* format : offeredFormats(*game)) {
            if (game->name() == settings.value("game") && format->name() == settings.value("format")) {
                draft.game = game->shared_from_this();
                draft.format = format;
            }
        }
    }
    if (settings.value("purpose") == "contest")
        draft.values["purpose"] = "contest";
    if (settings.contains("gamePath"))
        draft.gamePath = settings.value("gamePath").toString();
    return draft;
}

void rememberDraft(const TournamentDraft& draft) {
    QSettings settings;
    settings.setValue("game", draft.game->name());
    settings.setValue("format", draft.format->name());
    settings.setValue("purpose", draft.rules().settings.text("purpose"));
    if (draft.gamePath)
        settings.setValue("gamePath", *draft.gamePath);
    else
        settings.remove("gamePath");
}

QString ownBot(const Game& game) {
    const QString path = QSettings().value("ownBot/" + game.name()).toString();
    return QFileInfo::exists(path) ? path : QString();
}

void rememberOwnBot(const Game& game, const QString& path) {
    QSettings().setValue("ownBot/" + game.name(), path);
}

} // namespace ringside
