#include "intake/candidates/LoneFile.h"

#include "core/Names.h"
#include "core/PathHints.h"
#include "core/source/CSource.h"
#include "intake/files/BotFolder.h"

#include <QFileInfo>

namespace ringside {

Entrant loneFileEntrant(const FileItem& file, const FileItem& folder, const QStringList& classmates,
                        FileLister& lister) {
    const GivenFile main = lister.describe(file, file.name);
    Entrant entrant{nameAfterFile(file.name), file.name, {main.interface, main.language, file.name}};
    BotSource& source = entrant.source;
    if (!main.isUsable()) {
        noteLeftOut(source, main.detail);
        return entrant;
    }
    source.files.push_back(file.read(file.name));
    const QString suffix = u'.' + QFileInfo(file.name).suffix();
    const bool isScript = main.language == u"Python" || main.language == u"JavaScript";
    std::vector<FileItem> beside = folder.children();
    std::erase_if(beside, [&](const FileItem& sibling) {
        const bool mayBeUsed =
            isHeader(sibling.name) || (!isCFile(file.name) && sibling.name.endsWith(suffix));
        return sibling.isFolder() || sibling.isLink() || sibling.name == file.name || !mayBeUsed;
    });
    for (std::size_t next = 0; next < source.files.size() && source.files.size() < maxBotFiles; ++next) {
        const QSet<QString> used = usedNames(source.files[next]);
        std::erase_if(beside, [&](const FileItem& sibling) {
            if (!used.contains(stemOf(sibling.name)))
                return false;
            const GivenFile helper = lister.describe(sibling, sibling.name);
            if (!helper.isUsable())
                noteLeftOut(source, helper.detail);
            else if (helper.interface == Interface::None ||
                     (isScript && !(helper.looksLikeBot() && classmates.contains(sibling.name))))
                source.files.push_back(sibling.read(sibling.name));
            return true;
        });
    }
    return entrant;
}

} // namespace ringside
