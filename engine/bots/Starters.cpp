#include "bots/Starters.h"

#include "bots/SupportFiles.h"
#include "core/Error.h"
#include "core/Resource.h"
#include "core/Text.h"
#include "platform/OutputFile.h"
#include "toolchain/languages/Language.h"

#include <QDir>
#include <QRegularExpression>

namespace ringside {
namespace {

QByteArray starterPart(const QString& path) {
    QFile file(":/starters/" + path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Writes all of them or, if one is there already, none. Returns the path of the first.
QString writeNewFiles(const QString& folder, const BotFiles& files) {
    const QDir top(folder);
    for (const BotFile& file : files) {
        if (file.path.startsWith(u'/') || file.path.split(u'/').contains(".."))
            throw Error(
                Text::tr("The path \"%1\" points outside the bot's folder.").arg(printable(file.path)));
        if (const QFileInfo existing(top.filePath(file.path)); existing.exists() || existing.isSymLink())
            throw Error(Text::tr("%1 already exists. Choose another name.").arg(existing.filePath()));
    }
    for (const BotFile& file : files) {
        if (!QDir().mkpath(QFileInfo(top.filePath(file.path)).path()))
            throw Error(Text::tr("The folder %1 cannot be created.").arg(folder));
        replaceFile(top.filePath(file.path), file.content);
    }
    return top.filePath(files.front().path);
}

} // namespace

std::vector<Keyword> starterLanguages() {
    std::vector<Keyword> languages;
    for (const Language& language : allLanguages()) {
        if (!language.starterKey.isEmpty())
            languages.push_back({language.starterKey, language.name});
    }
    std::ranges::sort(languages, {}, &Keyword::key);
    return languages;
}

bool hasStarters(const Game& game) {
    return !game.starterFiles().empty() || !starterPart("python/" + game.name() + ".part").isEmpty();
}

QString writeStarter(const QString& folder, const Game& game, const QString& language) {
    if (!hasStarters(game))
        throw UsageError(game.speaks(Protocol::Call) || game.speaks(Protocol::Driven)
                             ? Text::tr("%1 has no starter bot. Put one in the game's folder, in starter/.")
                                   .arg(game.title())
                             : Text::tr("There are no starter bots for a custom game."));
    // With the course's files, so that it can be edited and run by itself.
    if (!game.starterFiles().empty())
        return writeNewFiles(folder, withSupport({.files = game.starterFiles()}, game.supportFiles()).files);
    QStringList languages;
    for (const Keyword& known : starterLanguages())
        languages << known.key;
    if (!languages.contains(language))
        throw UsageError(Text::tr("There is no starter bot in the language \"%1\". %2")
                             .arg(language, suggestion(language, languages).text()));

    // A game's starter is either a file of its own, or its strategy set into the language's frame.
    const QDir own(":/starters/" + language + u'/' + game.name());
    QString name = own.entryList(QDir::Files).value(0);
    QByteArray text = starterPart(language + u'/' + game.name() + u'/' + name);
    if (name.isEmpty()) {
        name = QDir(":/starters/" + language).entryList({"*.in"}, QDir::Files).first().chopped(3);
        text = starterPart(language + u'/' + name + ".in")
                   .replace("@STRATEGY@\n", starterPart(language + u'/' + game.name() + ".part"));
    }
    static const QRegularExpression unusable("[^A-Za-z0-9_]");
    const QString id = QDir(QDir(folder).absolutePath()).dirName().replace(unusable, "_");

    text.replace("_ID", '_' + id.toLatin1()).replace("\"ID\"", '"' + id.toLatin1() + '"');

    return writeNewFiles(folder, {{name.replace("_ID", u'_' + id), text}});
}

QString writeStarterGame(const QString& folder) {
    const QString top = "games/tic-tac-toe/";
    BotFiles files{{"game.py", readResource(top + "game.py")},
                   {"ringside.py", readResource("python/ringside.py")}};
    for (const QString path : {"support/board.py", "baselines/greedy.py", "starter/player.py"})
        files.push_back({path, readResource(top + path)});
    return writeNewFiles(folder, files);
}

} // namespace ringside
