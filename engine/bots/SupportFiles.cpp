#include "bots/SupportFiles.h"

#include "core/PathHints.h"
#include "core/source/CSource.h"
#include "toolchain/languages/Java.h"
#include "toolchain/languages/Language.h"

namespace ringside {

bool isReplacedBySupport(const QString& path, const BotFiles& support) {
    return std::ranges::any_of(support, [&](const BotFile& given) {
        return given.path != u"__init__.py" && (path == given.path || path.endsWith(u'/' + given.path));
    });
}

BotSource withSupport(BotSource source, const BotFiles& support) {
    const BotFiles own = source.files;
    std::erase_if(source.files, [&](const BotFile& file) {
        // A module of a Python package has another name than the course's module.
        const bool isInOwnPackage =
            !folderOf(file.path).isEmpty() &&
            std::ranges::count(support, fileNameOf(file.path), &BotFile::path) > 0 &&
            std::ranges::count(own, folderOf(file.path) + "__init__.py", &BotFile::path) > 0;
        return file.path != source.entry && !isInOwnPackage && isReplacedBySupport(file.path, support);
    });
    for (const BotFile& file : support) {
        if (std::ranges::count(source.files, file.path, &BotFile::path) == 0)
            source.files.push_back(file);
    }
    return source;
}

Manifest filledIn(Manifest manifest, const BotSource& source, const BotFiles& support) {
    const BotFile* entry = source.entryFile();
    if (!entry)
        return manifest;
    // With "./", so that none is taken for an option.
    QStringList sources{"./" + entry->path};
    for (const BotFile& file : manifest.build.contains("{sources}") ? source.files : BotFiles()) {
        if (file.path != entry->path && languageOf(file) == languageOf(*entry) &&
            !isReplacedBySupport(file.path, support) &&
            !CSource(file.content).definedFunctions().contains("main"))
            sources << "./" + file.path;
    }
    QStringList build;
    for (QString word : std::as_const(manifest.build))
        build +=
            word == u"{sources}"
                ? sources
                : QStringList{word == u"{entry}" ? sources.first() : word.replace("{entry}", entry->path)};
    manifest.build = build;
    manifest.run.replaceInStrings("{entry}",
                                  entry->path.endsWith(".java") ? javaClassNameOf(*entry) : entry->path);
    return manifest;
}

} // namespace ringside
