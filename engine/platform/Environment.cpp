#include "platform/Environment.h"

#include "core/Encoding.h"
#include "core/Error.h"
#include "core/Text.h"

#include <QDir>
#include <QRegularExpression>

#include <mutex>

#include <unistd.h>

namespace ringside {

namespace {

struct ChosenEnvironments {
    QStringList folders;
    QStringList parts;
    QStringList versions;
    QString unreachableFolder;
};

std::mutex environmentMutex;

ChosenEnvironments& chosenEnvironments() {
    static ChosenEnvironments chosen;
    return chosen;
}

template <typename Value>
Value environmentFact(Value ChosenEnvironments::* fact) {
    const std::lock_guard lock(environmentMutex);
    return chosenEnvironments().*fact;
}

/// From a file of `key = value` lines, such as pyvenv.cfg and a JDK's "release".
QString configuredValue(const QString& path, const QString& key) {
    QFile file(path);
    const QRegularExpression line("(?m)^(?:" + key + R"re()\s*=[ \t]*"?([^"\r\n]*))re");
    return file.open(QIODevice::ReadOnly) ? line.match(decodeText(file.read(65'536))).captured(1).trimmed()
                                          : QString();
}

QStringList programFoldersOf(const QDir& folder) {
    QStringList parts;
    for (const QString& name : folder.entryList({"bin", "lib", "lib64", "libexec", "include", "conf", "jmods",
                                                 "*-conda-linux-gnu", "pyvenv.cfg", "release"}))
        parts << folder.filePath(name);
    return parts;
}

QStringList versionsIn(const QDir& folder) {
    QStringList versions;
    if (const QString python = configuredValue(folder.filePath("pyvenv.cfg"), "version|version_info");
        !python.isEmpty())
        versions << "python " + python;
    if (const QString java = configuredValue(folder.filePath("release"), "JAVA_VERSION"); !java.isEmpty())
        versions << "java " + java;
    for (const QString& name : QDir(folder.filePath("conda-meta")).entryList({"*-*-*.json"}))
        versions << name.section(u'-', 0, -3) + u' ' + name.section(u'-', -2, -2);
    for (const QFileInfo& python : QDir(folder.filePath("lib")).entryInfoList({"python*"}, QDir::Dirs)) {
        for (const QString& name : QDir(python.filePath() + "/site-packages").entryList({"*-*.dist-info"}))
            versions << name.section(u'-', 0, 0).toLower() + u' ' +
                            name.section(u'-', 1).section(u'.', 0, -2);
    }
    return versions;
}

void addEnvironment(const QString& given, ChosenEnvironments& chosen) {
    if (!QFileInfo(given).isDir())
        throw UsageError(Text::tr("There is no folder %1.").arg(given));
    const QDir folder(QFileInfo(given).canonicalFilePath());
    chosen.folders << folder.path();
    if (folder.path() == u"/usr") {
        chosen.versions << "system";
        return;
    }
    if (!(folder.exists("pyvenv.cfg") || folder.exists("conda-meta") ||
          (folder.exists("release") && folder.exists("bin/java"))) ||
        folder.path().contains(u':'))
        throw UsageError(Text::tr("%1 is not a virtual environment, a conda environment or a JDK. Choose the "
                                  "folder that contains bin and lib.")
                             .arg(given));
    chosen.parts += programFoldersOf(folder);
    chosen.versions += versionsIn(folder);
    if (const QString home = configuredValue(folder.filePath("pyvenv.cfg"), "home"); home.startsWith(u'/')) {
        const QString base = QDir::cleanPath(home + "/..");
        for (const QString& path : {base, QFileInfo(base).canonicalFilePath()})
            chosen.parts += path.size() <= 1 ? QStringList() : programFoldersOf(path);
    }
}

/// Root's sandboxes run as nobody.
QString folderClosedToNobody(const QStringList& parts) {
    for (const QString& part : geteuid() == 0 ? parts : QStringList()) {
        for (QString folder = part.section(u'/', 0, -2); !folder.isEmpty();
             folder = folder.section(u'/', 0, -2)) {
            if (!QFileInfo(folder).permission(QFile::ExeOther))
                return folder;
        }
    }
    return {};
}

} // namespace

void useEnvironments(const QStringList& folders) {
    ChosenEnvironments chosen;
    for (const QString& folder : folders)
        addEnvironment(folder, chosen);
    chosen.parts.removeIf([](const QString& part) { return part.startsWith("/usr/"); });
    chosen.parts.removeDuplicates();
    chosen.versions.sort();
    chosen.versions.removeDuplicates();
    chosen.unreachableFolder = folderClosedToNobody(chosen.parts);
    const std::lock_guard lock(environmentMutex);
    chosenEnvironments() = chosen;
}

QStringList environmentFolders() {
    return environmentFact(&ChosenEnvironments::folders);
}

QStringList environmentParts() {
    return environmentFact(&ChosenEnvironments::parts);
}

void requireReachableEnvironments() {
    if (const QString folder = environmentFact(&ChosenEnvironments::unreachableFolder); !folder.isEmpty())
        throw Error(Text::tr("When Ringside runs as root, bots run as the user nobody, who cannot enter %1. "
                             "Move the environment, or run Ringside as an ordinary user.")
                        .arg(folder));
}

QStringList environmentVersions() {
    return environmentFact(&ChosenEnvironments::versions);
}

QStringList activeEnvironments() {
    QStringList folders{qEnvironmentVariable("VIRTUAL_ENV"), qEnvironmentVariable("CONDA_PREFIX")};
    folders.removeAll(QString());
    return folders;
}

} // namespace ringside
