#include "bots/Starters.h"

#include "core/Error.h"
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
    return !starterPart("python/" + game.name() + ".part").isEmpty();
}

QString writeStarter(const QString& folder, const Game& game, const QString& language) {
    if (!hasStarters(game))
        throw UsageError(Text::tr("There are no starter bots for a custom game."));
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
    const QString path = QDir(folder).filePath(name.replace("_ID", u'_' + id));
    text.replace("_ID", '_' + id.toLatin1()).replace("\"ID\"", '"' + id.toLatin1() + '"');

    if (const QFileInfo existing(path); existing.exists() || existing.isSymLink())
        throw Error(Text::tr("%1 already exists. Choose another name.").arg(path));
    if (!QDir().mkpath(folder))
        throw Error(Text::tr("The folder %1 cannot be created.").arg(folder));
    replaceFile(path, text);
    return path;
}

} // namespace ringside
