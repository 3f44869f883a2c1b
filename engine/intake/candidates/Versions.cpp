#include "intake/candidates/Versions.h"

#include "core/PathHints.h"
#include "core/Text.h"
#include "core/source/CSource.h"
#include "core/source/Manifest.h"
#include "intake/files/BotFolder.h"

namespace ringside {
namespace {

/// Whether building `main` would compile `file` too, so that a second main or an old copy would break it.
bool isBuiltWith(const GivenFile& file, const GivenFile& main) {
    return !main.layout.compilationGroup.isEmpty() &&
           file.layout.compilationGroup == main.layout.compilationGroup;
}

bool isUnreadable(const GivenFile& file) {
    return file.setAside == SetAside::Unreadable || file.setAside == SetAside::NoAccess;
}

} // namespace

VersionMaker::VersionMaker(const SubmittedWork& work, const std::vector<Candidate>& candidates,
                           const QSet<QByteArray>& commonFiles)
    : m_work(work), m_commonFiles(commonFiles) {
    for (const Candidate& candidate : candidates)
        m_mainFiles[candidate.main] =
            candidate.setAside == SetAside::No ? SetAside::OtherBot : candidate.setAside;
}

SetAside VersionMaker::reasonToLeaveOut(const GivenFile& file, const Candidate& candidate) const {
    if (!file.path.startsWith(candidate.folder))
        return SetAside::OutsideBot;
    if (candidate.usedFiles.contains(&file) || candidate.hasManifest)
        return SetAside::No;
    if (const QString& output = candidate.main->layout.outputFolder;
        !output.isEmpty() && file.path.startsWith(candidate.folder + output + u'/'))
        return SetAside::Compiled;
    if (file.item.nesting > candidate.main->item.nesting)
        return SetAside::InArchive;
    if (!isBuiltWith(file, *candidate.main))
        return SetAside::No;
    const QString path = file.path.sliced(candidate.folder.size());
    const bool mayBeHelper = file.needsCourseMain &&
                             !isVariantOf(stemOf(file.path), stemOf(candidate.main->path)) &&
                             !isVariantOf(stemOf(candidate.main->path), stemOf(file.path)) &&
                             file.item.name != candidate.main->item.name;
    if (m_mainFiles.contains(&file) && !mayBeHelper)
        return m_mainFiles[&file];
    if (looksOld(path))
        return SetAside::OldCopy;
    if (looksLikeTest(path))
        return SetAside::Test;
    // The course's own functions, which the bot does not call, may need the runner's.
    return file.language == u"C" && m_commonFiles.contains(file.content) &&
                   !CSource(file.content).definedFunctions().isEmpty()
               ? SetAside::HandedOut
               : SetAside::No;
}

Version VersionMaker::withFiles(BotSource source, const QString& folder,
                                const std::vector<const GivenFile*>& files) {
    std::vector<PlacedItem> placed;
    for (const GivenFile* file : files) {
        if (file->item.isFolder())
            listFiles(file->item, file->path.sliced(folder.size()) + u'/', placed);
        else
            placed.emplace_back(file->path.sliced(folder.size()), file->item);
    }
    for (const GivenFile& file : m_work.files) {
        if (isUnreadable(file))
            noteLeftOut(source, file.detail);
    }
    readBotFiles(std::move(placed), source);
    for (const BotFile& file : source.files)
        m_taken << folder + file.path;
    return {.time = m_work.time,
            .isMarkedLate = m_work.isMarkedLate,
            .name = m_work.name,
            .source = std::move(source),
            .folder = folder};
}

Version VersionMaker::versionOf(const Candidate& candidate) {
    const GivenFile& main = *candidate.main;
    const bool needsModules = candidate.hasManifest || main.language == u"JavaScript";
    std::vector<const GivenFile*> files;
    for (const GivenFile& file : m_work.files) {
        if (file.isUsable()) {
            const SetAside reason = reasonToLeaveOut(file, candidate);
            // One that is wanted and then not taken is past a bot's limits.
            if (!m_leftOut.contains(&file))
                m_leftOut[&file] = reason == SetAside::No ? SetAside::Unreadable : reason;
            if (reason == SetAside::No)
                files.push_back(&file);
        } else if (needsModules && file.item.name == u"node_modules" &&
                   file.path.startsWith(candidate.folder)) {
            files.push_back(&file);
            m_taken << file.path;
        }
    }
    Version version =
        withFiles(main.item.name == manifestName
                      ? BotSource{Interface::Untried}
                      : BotSource{main.interface, main.language, main.path.sliced(candidate.folder.size())},
                  candidate.folder, files);
    version.origin = main.path;
    version.evidence = candidate.evidence;
    version.setAside = candidate.setAside;
    return version;
}

Version VersionMaker::withoutBot(SetAside why) {
    std::vector<const GivenFile*> files;
    QString folder =
        m_work.files.empty() ? QString() : m_work.files.front().path.left(m_work.files.front().base);
    for (const GivenFile& file : m_work.files) {
        while (!file.path.startsWith(folder))
            folder = folderOf(folder);
        if (file.isUsable())
            files.push_back(&file);
    }
    const GivenFile* only =
        m_work.files.size() == 1 && m_work.owner.system.isEmpty() && !m_work.files.front().ownPath().isEmpty()
            ? &m_work.files.front()
            : nullptr;
    Version version = withFiles(
        only ? BotSource{{}, only->language, only->path.sliced(folder.size())} : BotSource(), folder, files);
    if (!folder.isEmpty())
        version.origin = folder.chopped(1);
    else
        version.origin = only ? only->path : Text::tr("no bot");
    version.evidence = Version::Evidence::Weak;
    version.setAside = why;
    return version;
}

std::vector<SetAsideFile> VersionMaker::setAside() const {
    std::vector<SetAsideFile> files;
    for (const GivenFile& file : m_work.files) {
        if (m_taken.contains(file.path))
            continue;
        const SetAside reason = m_mainFiles.value(&file, m_leftOut.value(&file, SetAside::Unreadable));
        const bool isTooLarge = file.isUsable() && reason == SetAside::Unreadable;
        files.push_back({m_work.name, file.path, file.isUsable() ? reason : file.setAside,
                         isTooLarge ? Text::deferred("%1 exceeds the limit of %2 MiB or %3 files per bot.")
                                          .arg(file.path, QString::number(maxBotBytes >> 20),
                                               QString::number(maxBotFiles))
                                    : file.detail});
    }
    return files;
}

} // namespace ringside
