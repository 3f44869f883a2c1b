#include "run/LoadGame.h"

#include "core/Error.h"
#include "core/Registry.h"
#include "core/Text.h"
#include "games/python/PythonGame.h"
#include "games/python/ShippedGames.h"
#include "intake/files/Archive.h"
#include "intake/files/BotFolder.h"
#include "model/Rules.h"
#include "model/RulesFile.h"
#include "run/GameFiles.h"
#include "toolchain/ToolCheck.h"

#include <QDir>

namespace ringside {

namespace {

constexpr auto gameFileName = "game.py";

/// Without what often lies beside a game, and would be copied for every match: environments and downloads.
BotFiles filesOfGameFolder(const QString& folder) {
    std::vector<FileItem> items = FileItem::onDisk(QFileInfo(folder)).children();
    std::erase_if(items, [&](const FileItem& item) {
        const QDir inside(folder + u'/' + item.name);
        return item.name == u"ringside.py" || withoutArchiveSuffix(item.name) != item.name ||
               inside.exists("pyvenv.cfg") || inside.exists("conda-meta");
    });
    BotSource source{.entry = gameFileName};
    readBotFolder(FileItem::folder({}, items), source);
    if (!source.leftOut.isEmpty())
        throw Error(Text::deferred(
                        "Some of the game's files could not be copied. Keep only the game in its folder. %1")
                        .arg(source.leftOut));
    if (!source.entryFile())
        throw UsageError(
            Text::tr("%1 has no game.py. Choose the game's folder, or its .py file.").arg(folder));
    return source.files;
}

/// Each must be accepted in some format, or it would be ignored without a word.
void requireUsableDefaults(const Game& game) {
    const Rules usual(game, findFormat(game.defaultFormat(), game), {}, 0);
    for (const auto& [name, value] : game.defaults()) {
        const SettingValues given{{name, value}};
        const auto accepts = [&](const Format* format) {
            try {
                return Rules(game, *format, given, 0).settings.values().contains(given.begin()->first);
            } catch (const UsageError&) {
                return false;
            }
        };
        if (name == u"support")
            throw UsageError(Text::tr(
                "A game cannot choose the setting support. Put those files in its folder, in support/."));
        if (std::ranges::none_of(formatsFor(game), accepts))
            usual.with(given);
    }
}

} // namespace

QStringList gameNames() {
    QStringList names = namesOf(allGames());
    for (const python::ShippedGame& game : python::shippedGames())
        names.insert(names.size() - 1, game.name);
    return names;
}

std::shared_ptr<const Game> loadGame(const QString& nameOrPath, Isolation isolation,
                                     const std::stop_token& stop) {
    if (namesOf(allGames()).contains(nameOrPath))
        return findGame(nameOrPath).shared_from_this();
    const bool isShipped = python::findShippedGame(nameOrPath) != nullptr;
    QFileInfo place(isShipped ? ":/games/" + nameOrPath
                              : QDir::cleanPath(QFileInfo(nameOrPath).absoluteFilePath()));
    if (nameOrPath.isEmpty() || !place.exists())
        throw UsageError(nameOrPath.contains(u'/') || nameOrPath.contains(u'.')
                             ? Text::tr("There is no file or folder %1.").arg(nameOrPath)
                             : Text::tr("There is no game \"%1\".").arg(nameOrPath) + u' ' +
                                   suggestion(nameOrPath, gameNames()).text());
    if (place.isFile() && place.suffix().toLower() != u"py")
        throw UsageError(Text::tr("%1 is not a Python file. For a game in another language, write a referee.")
                             .arg(nameOrPath));
    if (place.fileName() == QLatin1String(gameFileName))
        place.setFile(place.absolutePath());
    BotFiles files =
        place.isDir() ? filesOfGameFolder(place.filePath()) : scriptWithItsFiles(place.filePath());
    try {
        requireWorking("python3", Builder(isolation, stop));
    } catch (const MissingToolchain& missing) {
        throw Error(Message::joined(
            {Text::deferred(
                 "The game needs python3, which is missing or does not work. Install the package python3."),
             missing.problem},
            "\n"));
    }
    std::shared_ptr<const Game> game =
        python::importGame(std::move(files), place.isDir() ? gameFileName : place.fileName(),
                           isShipped ? nameOrPath : "./" + place.fileName(),
                           isShipped ? nameOrPath : place.filePath(), {{}, isolation, stop});
    try {
        requireUsableDefaults(*game);
    } catch (const UsageError& error) {
        throw Error(
            Text::deferred("The game %1 cannot be loaded: %2").arg(nameOrPath, error.deferredMessage()));
    }
    return game;
}

Rules loadRules(const QString& rulesPath, Isolation isolation, const std::stop_token& stop) {
    const RulesFile file = RulesFile::read(rulesPath);
    const std::shared_ptr<const Game> game = loadGame(file.game, isolation, stop);
    return withGameFiles({*game,
                          findFormat(file.format.isEmpty() ? game->defaultFormat() : file.format, *game),
                          file.values, 0});
}

} // namespace ringside
