#include "intake/students/Layout.h"

#include "core/Names.h"
#include "core/PathHints.h"
#include "core/Text.h"
#include "core/source/Manifest.h"
#include "intake/candidates/Candidate.h"
#include "intake/files/Archive.h"
#include "intake/lms/LmsDownload.h"
#include "intake/students/OneBot.h"
#include "intake/students/PlainClass.h"

#include <ranges>

namespace ringside {
namespace {

bool isContainer(const FileItem& item) {
    return !item.isRefused() && (item.isFolder() || isArchive(item)) && !isLibraryFolder(item.name);
}

void append(ClassFiles& whole, ClassFiles part) {
    std::ranges::move(part.works, std::back_inserter(whole.works));
    std::ranges::move(part.setAside, std::back_inserter(whole.setAside));
}

class LayoutReader {
public:
    LayoutReader(const EntryPattern& entry, FileLister& lister) : m_entry(entry), m_lister(lister) {}

    /// Nothing if it is one bot.
    std::optional<ClassFiles> classIn(const FileItem& folder, const QString& place, int depth = 0) {
        if (std::optional<ClassFiles> download = downloadIn(folder, place))
            return download;
        const auto [entries, clutter] = folder.contents();
        std::optional<ClassFiles> found =
            depth < deepestFolder ? wrappedClass(entries, place, depth) : std::nullopt;
        if (!found) {
            if (entries.size() == 1 && isContainer(entries.front()) && depth < deepestFolder)
                return std::nullopt;
            found = downloadsSideBySide(entries, place);
        }
        if (!found)
            return plainClass(folder, place);
        for (const QString& name : clutter)
            found->setAside.push_back({{}, name, SetAside::Clutter});
        return found;
    }

private:
    FileItem opened(const FileItem& container) const {
        return container.isFolder() ? container : unpack(container, downloadLimits, m_lister.stop());
    }

    std::optional<ClassFiles> plainClass(const FileItem& folder, const QString& place) {
        GivenFiles files = m_lister.list(folder, true);
        if (holdsOneBot(files, m_entry))
            return std::nullopt;
        ClassFiles found = dividePlainClass(std::move(files), place, m_entry);
        if (const QString suspected = suspectedLayout(folder.children()); !suspected.isEmpty())
            found.layout = suspected;
        return found;
    }

    /// An archive often has one folder round everything, with a roster or a README beside it.
    std::optional<ClassFiles> wrappedClass(const std::vector<FileItem>& entries, const QString& place,
                                           int depth) {
        const auto mayBeBot = [this](const FileItem& item) {
            return !isContainer(item) && (item.name == manifestName || item.isRefused() ||
                                          !m_lister.describe(item, item.name).language.isEmpty());
        };
        if (std::ranges::count_if(entries, isContainer) != 1 || std::ranges::any_of(entries, mayBeBot))
            return std::nullopt;
        const FileItem& inner = *std::ranges::find_if(entries, isContainer);
        std::optional<ClassFiles> found = classIn(opened(inner), place, depth + 1);
        const auto holdsProgram = [](const SubmittedWork& work) {
            return !work.owner.system.isEmpty() || std::ranges::any_of(work.files, [](const GivenFile& file) {
                return file.interface != Interface::None;
            });
        };
        if (!found || (entries.size() > 1 && std::ranges::none_of(found->works, holdsProgram)))
            return std::nullopt;
        for (const FileItem& entry : entries) {
            if (&entry != &inner)
                found->setAside.push_back({{}, entry.name, SetAside::NoSubmission});
        }
        return found;
    }

    std::optional<ClassFiles> downloadIn(const FileItem& folder, const QString& place) {
        // What a student uploads is theirs, also if it looks like clutter.
        std::vector<FileItem> entries = folder.allChildren();
        std::ranges::sort(entries, naturallyBefore, &FileItem::name);
        std::vector<FileItem> hidden;
        std::erase_if(entries, [&](const FileItem& entry) {
            const bool isHidden = entry.name.startsWith(u'.') || entry.name == u"__MACOSX";
            hidden.insert(hidden.end(), isHidden ? 1 : 0, entry);
            return isHidden;
        });
        std::optional<Download> download = recogniseDownload(entries, folder.name);
        if (!download)
            return std::nullopt;
        std::ranges::move(hidden, std::back_inserter(download->strays));
        ClassFiles found{download->system};
        for (const HandIn& handIn : download->attempts) {
            const Student& first = handIn.students.front();
            found.works.push_back({{Submission::Role::Student, handIn.students, download->system},
                                   first.group.isEmpty() ? first.name : first.group,
                                   m_lister.list(FileItem::folder(first.name, handIn.files)),
                                   handIn.time,
                                   handIn.isMarkedLate});
        }
        found.setAside = download->setAside;
        // Somebody may have put a mailed bot among the rest.
        ClassFiles strays =
            dividePlainClass(m_lister.list(FileItem::folder({}, download->strays), true), place, m_entry);
        std::erase_if(strays.works, [&](const SubmittedWork& work) {
            const bool hasNoCode = std::ranges::all_of(work.files, [](const GivenFile& file) {
                return file.language.isEmpty() && !looksLikeSource(file.path) && file.detail.isEmpty();
            });
            for (const GivenFile& file : hasNoCode ? work.files : GivenFiles())
                strays.setAside.push_back({{}, file.path, SetAside::NoSubmission});
            return hasNoCode;
        });
        append(found, std::move(strays));
        return found;
    }

    std::optional<ClassFiles> downloadInside(const FileItem& container, const QString& place) {
        try {
            const FileItem folder = opened(container);
            const std::vector<FileItem> entries = folder.children();
            std::optional<ClassFiles> found = downloadIn(folder, place);
            return found || entries.size() != 1 ? found : downloadIn(entries.front(), place);
        } catch (const Unreadable&) {
            // It is listed, with the cause, among the plain files.
            return std::nullopt;
        }
    }

    /// A download for each section, or one beside a solution.
    std::optional<ClassFiles> downloadsSideBySide(const std::vector<FileItem>& entries,
                                                  const QString& place) {
        constexpr int maxSections = 12;
        const auto containers = std::ranges::count_if(entries, isContainer);
        ClassFiles found;
        std::vector<FileItem> others;
        for (const FileItem& entry : containers > maxSections ? std::vector<FileItem>() : entries) {
            std::optional<ClassFiles> download =
                isContainer(entry) ? downloadInside(entry, place + u'/' + entry.name) : std::nullopt;
            if (download && download->works.size() > 1) {
                found.layout = download->layout;
                append(found, std::move(*download));
            } else {
                others.push_back(entry);
            }
        }
        if (std::ssize(found.works) <= std::ranges::count_if(others, isContainer))
            return std::nullopt;
        append(found, dividePlainClass(m_lister.list(FileItem::folder({}, others), true), place, m_entry));
        return found;
    }

    const EntryPattern& m_entry;
    FileLister& m_lister;
};

/// Which of the folders round a lone bot it is named after: "11" both for 11/bot and for week2/11.
QString ownersName(const QString& top, const GivenFiles& files) {
    const std::vector<Candidate> candidates = findCandidates(files);
    const auto outermost = std::ranges::min_element(
        candidates, {}, [](const Candidate& candidate) { return candidate.folder.size(); });
    QStringList folders{top};
    if (outermost != candidates.end())
        folders += outermost->folder.split(u'/', Qt::SkipEmptyParts);
    for (QString& folder : folders)
        folder = withoutArchiveSuffix(folder);
    for (const QString& folder : std::views::reverse(folders)) {
        if (!folder.isEmpty() && std::ranges::all_of(folder, [](QChar letter) { return letter.isDigit(); }))
            return folder;
    }
    return tidyName(folders.size() == 1 || isGenericName(folders[1]) ? top : folders[1]);
}

} // namespace

ClassFiles divideAmongStudents(const FileItem& folder, const QString& place, const EntryPattern& entry,
                               FileLister& lister) {
    std::optional<ClassFiles> found = LayoutReader(entry, lister).classIn(folder, place);
    if (!found)
        return asOneBot(folder, place, lister);
    if (found->works.size() == 1 && found->works.front().owner.system.isEmpty())
        found->works.front().owner.role = Submission::Role::Alone;
    return std::move(*found);
}

ClassFiles asOneBot(const FileItem& folder, const QString& place, FileLister& lister) {
    GivenFiles files = lister.list(folder, folder.children().size() == 1);
    const QString name = ownersName(folder.name, files);
    return {"one-bot",
            {{.owner = plainSubmission(Submission::Role::Alone, name, place),
              .name = name,
              .files = std::move(files),
              .isOneBot = true}}};
}

} // namespace ringside
