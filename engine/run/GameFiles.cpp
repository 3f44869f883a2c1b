#include "run/GameFiles.h"

#include "core/Text.h"
#include "intake/files/BotFolder.h"
#include "intake/files/FileItem.h"
#include "platform/SupervisorProcess.h"
#include "toolchain/BuildSteps.h"
#include "toolchain/Builder.h"
#include "toolchain/languages/Language.h"

#include <QDir>
#include <QRegularExpression>

namespace ringside {
namespace {

/// Gathers a referee's files, and gives the paths that they have in its sandbox.
class GameFileCollector {
public:
    explicit GameFileCollector(const QString& folder)
        : m_base(folder.isEmpty() ? QDir::currentPath() : folder) {
        if (!QFileInfo(m_base.path()).isDir())
            throw Error(Text::tr("There is no folder %1.").arg(folder));
        if (!folder.isEmpty())
            takeFolder(m_base.absolutePath(), prefixOf(m_base.absolutePath()));
    }

    /// A word may be a path, follow "=", or list several as a class path does.
    QString placed(const QString& word, bool isProgram) {
        if (isProgram && !word.contains(u'/') && !findProgram(word == u"python" ? "python3" : word).isEmpty())
            return word;
        if (const std::optional<QString> whole = place(word))
            return *whole;
        const qsizetype start = word.indexOf(u'=') + 1;
        QStringList parts = word.sliced(start).split(u':');
        for (QString& part : parts)
            part = place(part).value_or(part);
        if (const QFileInfo javaClass(m_base.filePath(word + ".class")); javaClass.isFile())
            takeFile(javaClass);
        else if (word.contains(u'.') && m_base.exists(QString(word).replace(u'.', u'/') + ".class"))
            takeFolder(m_base.absoluteFilePath(word.section(u'.', 0, 0)),
                       prefixOf(m_base.absolutePath()) + word.section(u'.', 0, 0) + u'/');
        static const QRegularExpression script(R"(^(?!/usr/)[^-{\s][^{\s]*\.(py|jar|js|sh|exe)$)");
        if (parts == QStringList{word} && word.contains(script) && !QFileInfo::exists(m_base.filePath(word)))
            throw Error(Text::tr("There is no file %1.").arg(m_base.absoluteFilePath(word)));
        return word.first(start) + parts.join(u':');
    }

    BotFiles files() const {
        if (!m_leftOut.isEmpty())
            throw Error(
                Text::tr("Some of the referee's files could not be copied. %1").arg(m_leftOut.text()));
        return m_files;
    }

    void takeScript(const QFileInfo& script) { takeFile(script); }

private:
    std::optional<QString> place(const QString& path) {
        static const QRegularExpression system(R"(^/((usr|bin|sbin|lib|lib64|dev|proc)(/|$)|(tmp)?$))");
        const bool isWildcard = path.endsWith("/*");
        const QFileInfo named(QDir::cleanPath(m_base.absoluteFilePath(isWildcard ? path.chopped(2) : path)));
        if (path.isEmpty() || (QDir::isAbsolutePath(path) && named.filePath().contains(system)) ||
            !(named.isFile() || named.isDir()))
            return std::nullopt;
        const QString inside =
            "./" +
            (named.isDir() ? takeFolder(named.filePath(), prefixOf(named.filePath())) : takeFile(named));
        return isWildcard ? inside + u'*' : inside;
    }

    /// The first folder is the sandbox's own, and so holds those below it. Others get numbered ones.
    QString prefixOf(const QString& folder) {
        for (const auto& [known, prefix] : m_prefixes) {
            if ((folder + u'/').startsWith(known + u'/'))
                return prefix + (folder + u'/').sliced(known.size() + 1);
        }
        return m_prefixes
            .emplace_back(folder,
                          m_prefixes.empty() ? QString() : QString("folder-%1/").arg(m_prefixes.size() + 1))
            .second;
    }

    bool add(BotFile file) {
        // Linux would take a carriage return for part of the interpreter's name.
        if (file.content.startsWith("#!") && !file.content.contains('\0'))
            file.content.replace("\r\n", "\n");
        const bool isNew =
            !file.path.endsWith(".ringside") && std::ranges::count(m_files, file.path, &BotFile::path) == 0;
        if (isNew)
            m_files.push_back(std::move(file));
        return isNew;
    }

    QString takeFolder(const QString& folder, const QString& prefix) {
        BotSource source;
        readBotFolder(FileItem::onDisk(QFileInfo(folder)), source);
        m_leftOut = Message::joined({m_leftOut, source.leftOut}, "\n");
        for (BotFile& file : source.files) {
            file.path.prepend(prefix);
            add(std::move(file));
        }
        return prefix;
    }

    /// With what it seems to need from beside it.
    QString takeFile(const QFileInfo& place) {
        const BotFile file = FileItem::onDisk(QFileInfo(place.canonicalFilePath()))
                                 .read(prefixOf(place.path()) + place.fileName());
        if (!add(file))
            return file.path;
        const QDir beside = place.dir();
        for (const QFileInfo& sibling :
             beside.entryInfoList({"*." + place.suffix()}, QDir::Files | QDir::NoSymLinks)) {
            if (uses(file, sibling.fileName()))
                takeFile(sibling);
        }
        if (place.suffix() == u"jar" && QFileInfo(beside.filePath("lib")).isDir())
            takeFolder(beside.filePath("lib"), prefixOf(beside.filePath("lib")));
        // A script that starts the real referee, or reads a map.
        static const QRegularExpression path(R"((?<![\w.-])(?:\./)?((?:[\w-]++/)*+[\w-]++(?:\.\w++)++))");
        for (const QRegularExpressionMatch& match :
             path.globalMatch(file.content.contains('\0') ? QString() : QString::fromUtf8(file.content))) {
            if (const QFileInfo named(beside.filePath(match.captured(1))); named.isFile())
                takeFile(named);
        }
        return file.path;
    }

    QDir m_base;
    std::vector<std::pair<QString, QString>> m_prefixes;
    BotFiles m_files;
    Message m_leftOut;
};

} // namespace

BotFiles scriptWithItsFiles(const QString& path) {
    GameFileCollector collector({});
    collector.takeScript(QFileInfo(QFileInfo(path).absoluteFilePath()));
    return collector.files();
}

BotFiles readSupportFiles(const QString& folder) {
    BotSource source;
    if (!folder.isEmpty() && !QFileInfo(folder).isDir())
        throw Error(Text::tr("There is no folder %1.").arg(folder));
    if (!folder.isEmpty())
        readBotFolder(FileItem::onDisk(QFileInfo(folder)), source);
    if (!source.leftOut.isEmpty())
        throw Error(source.leftOut);
    return source.files;
}

Rules withGameFiles(Rules rules) {
    rules.support = readSupportFiles(rules.settings.text("support"));
    return withRefereeFiles(std::move(rules));
}

Rules withRefereeFiles(Rules rules) {
    const std::optional<ProgramLocation> location = rules.game->locateProgram(rules.settings);
    if (!location)
        return rules;
    GameFileCollector collector(location->folder);
    QStringList command;
    for (const QString& word : location->command)
        command << collector.placed(word, command.isEmpty());
    try {
        rules.game = rules.game->withProgram(programOf(collector.files(), command), rules.settings.values());
    } catch (const MissingToolchain& missing) {
        throw Error(missing.program.contains(u'/')
                        ? Text::tr("There is no file %1.").arg(missing.program)
                        : Text::tr("The referee needs %1, which is not installed. Install the package %2.")
                              .arg(missing.program, missing.package));
    }
    return rules;
}

} // namespace ringside
