#include "toolchain/languages/Python.h"

#include "platform/Startup.h"
#include "toolchain/BuildSteps.h"

#include <QRegularExpression>

namespace ringside {
namespace {

/// Without a last slash, and empty at the top.
QString parentFolderOf(const QString& path) {
    return path.section(u'/', 0, -2);
}

bool holdsFile(const BotFiles& files, const QString& folder, const QString& name) {
    const QString path = folder.isEmpty() ? name : folder + u'/' + name;
    return std::ranges::find(files, path, &BotFile::path) != files.end();
}

/// The most dots that one of its relative imports has.
qsizetype relativeImportDepth(const QString& code) {
    static const QRegularExpression relative(R"((?m)^[ \t]*from[ \t]*(\.+)[ \t]*[\w.]*[ \t]*\bimport\b)");
    qsizetype depth = 0;
    for (const QRegularExpressionMatch& match : relative.globalMatch(code))
        depth = std::max(depth, match.capturedLength(1));
    return depth;
}

/// As only a script can, by its bare name.
bool importsSibling(const QString& code, const BotFiles& files, const QString& folder) {
    static const QRegularExpression absolute(R"((?m)^[ \t]*(?:from|import)[ \t]+(\w+))");
    bool isFound = false;
    for (const QRegularExpressionMatch& match : absolute.globalMatch(code))
        isFound |= holdsFile(files, folder, match.captured(1) + ".py") ||
                   holdsFile(files, folder, match.captured(1) + "/__init__.py");
    return isFound;
}

/// The folder of the outermost package that `entry` is in.
QString outermostPackage(const BotFiles& files, const QString& entry, qsizetype importDepth) {
    QString package = parentFolderOf(entry);
    for (qsizetype depth = 1; !package.isEmpty(); ++depth) {
        const QString parent = parentFolderOf(package);
        if (depth >= importDepth && (parent.isEmpty() || !holdsFile(files, parent, "__init__.py")))
            break;
        package = parent;
    }
    return package;
}

/// Copies a package whose folder cannot be imported by its name, and returns the copy's folder.
QString copyPackage(BotFiles& files, const QString& package) {
    const QString prefix = package.isEmpty() ? QString() : package + u'/';
    QString copy = runtimePath("packages/bot");
    for (const BotFile& file : BotFiles(files)) {
        if (file.path.startsWith(prefix))
            files.push_back({copy + u'/' + file.path.sliced(prefix.size()), file.content, file.isExecutable});
    }
    return copy;
}

/// For sitecustomize.py: `first`, and then every folder from the entry's up to the bot's own.
BotFile importPathFile(const QString& first, const QString& entry) {
    QStringList folders{first};
    for (QString folder = entry; !folder.isEmpty();) {
        folder = parentFolderOf(folder);
        folders << folder;
    }
    return {runtimePath("import-path"), folders.join(u'\n').toUtf8() + '\n'};
}

BotFiles checkedPythonFiles(const BotSource& source, const BuildOptions& options) {
    BotFiles files = asCompilableText(source.files, {".py"});
    runBuild({files, {{"python3", "-m", "py_compile", "./" + source.entry}}, {}}, options);
    return files;
}

QString codeAt(const BotFiles& files, const QString& path) {
    return QString::fromUtf8(std::ranges::find(files, path, &BotFile::path)->content);
}

/// The dotted name of `entry`, which `files` are changed to make importable.
QString moduleInPackage(BotFiles& files, const QString& entry, qsizetype importDepth) {
    QString package = outermostPackage(files, entry, importDepth);
    const QString inPackage = entry.sliced(package.isEmpty() ? 0 : package.size() + 1).chopped(3);
    if (package.isEmpty() || package.section(u'/', -1).contains(u'.'))
        package = copyPackage(files, package);
    files.push_back(importPathFile(parentFolderOf(package), entry));
    return QString(package.section(u'/', -1) + u'/' + inPackage).replace(u'/', u'.');
}

Program buildPython(const BotSource& source, const BuildOptions& options) {
    BotFiles files = checkedPythonFiles(source, options);
    const QString code = codeAt(files, source.entry);
    const QString folder = parentFolderOf(source.entry);
    const qsizetype importDepth = relativeImportDepth(code);
    if (importDepth == 0 && (!source.entry.endsWith("/__main__.py") || importsSibling(code, files, folder))) {
        if (!folder.isEmpty())
            files.push_back(importPathFile(folder, source.entry));
        return programOf(std::move(files), {"python3", "-B", "./" + source.entry});
    }
    const QString module = moduleInPackage(files, source.entry, importDepth);
    return programOf(std::move(files), {"python3", "-B", "-m", module});
}

} // namespace

Program buildPythonModule(const BotSource& source, const BuildOptions& options, const QString& script) {
    BotFiles files = checkedPythonFiles(source, options);
    const QString code = codeAt(files, source.entry);
    const QString folder = parentFolderOf(source.entry);
    const qsizetype importDepth = relativeImportDepth(code);
    const bool isInPackage =
        importDepth > 0 || (!folder.isEmpty() && holdsFile(files, folder, "__init__.py") &&
                            !importsSibling(code, files, folder));
    const QString target = isInPackage ? moduleInPackage(files, source.entry, importDepth).remove(".__init__")
                                       : "./" + source.entry;
    return withPythonRuntime(std::move(files), script, target);
}

Language pythonSources() {
    return {.name = "Python",
            .owns = endingWith({".py"}),
            .starts = [](const BotFile& file) { return !file.path.endsWith("__init__.py"); },
            .build = buildPython,
            .starterKey = "python",
            .tools = {{.names = {"python3"}, .run = {"", "-c", "print(6 * 7)"}}}};
}

} // namespace ringside
