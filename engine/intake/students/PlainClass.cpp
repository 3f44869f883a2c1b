#include "intake/students/PlainClass.h"

#include "core/Names.h"
#include "core/PathHints.h"
#include "intake/candidates/Candidate.h"
#include "intake/files/Archive.h"
#include "intake/students/OneBot.h"

#include <QCryptographicHash>

namespace ringside {
namespace {

using Role = Submission::Role;

/// One file or subfolder of a class's folder.
struct ClassEntry {
    QString name;
    bool isFolder = false;
    std::span<GivenFile> files;

    QString student() const {
        return isFolder || withoutArchiveSuffix(name) != name ? tidyName(withoutArchiveSuffix(name))
                                                              : nameAfterFile(name);
    }
    bool holdsBot() const { return std::ranges::any_of(files, &GivenFile::looksLikeBot); }
    bool isClutter() const {
        return !isFolder &&
               (files[0].setAside == SetAside::Clutter || files[0].setAside == SetAside::Libraries);
    }
    bool isPackage(qsizetype start) const {
        return std::ranges::any_of(
            files, [&](const GivenFile& file) { return file.path.sliced(start) == name + "/__init__.py"; });
    }
};

/// `start` is the length of the folder's own path. Each entry's files stand together.
std::vector<ClassEntry> entriesOf(std::span<GivenFile> files, qsizetype start) {
    std::vector<ClassEntry> entries;
    for (GivenFile& file : files) {
        const QString rest = file.path.sliced(start);
        const QString name = rest.section(u'/', 0, 0);
        if (entries.empty() || entries.back().name != name)
            entries.push_back(
                {name, rest.contains(u'/') || (file.item.isFolder() && file.item.isRefused()), {&file, 1}});
        else
            entries.back().files = {entries.back().files.data(), &file + 1};
    }
    return entries;
}

/// What in a subfolder could be students of their own, if it is a whole class.
struct Members {
    QStringList folders;
    QStringList files;
};

Members membersOf(const ClassEntry& folder, qsizetype start) {
    start += folder.name.size() + 1;
    std::vector<ClassEntry> entries =
        folder.isFolder && folder.holdsBot() ? entriesOf(folder.files, start) : std::vector<ClassEntry>();
    std::erase_if(entries, [](const ClassEntry& entry) { return !entry.holdsBot(); });
    if (entries.size() == 1)
        return membersOf(entries.front(), start);
    Members members;
    for (const ClassEntry& entry : entries) {
        const QString name = entry.student();
        if (!isLayoutFolder(name) && !isGenericName(name) && !looksOld(name) && !looksLikeTest(name) &&
            !looksLikeVersion(name) && !name.contains(folder.student()) &&
            !QStringList{"rock", "paper", "scissors", "random"}.contains(name))
            (entry.isFolder ? members.folders : members.files) << name;
    }
    return members;
}

bool isNamedSection(const ClassEntry& folder, qsizetype start) {
    const auto isStudent = [](const ClassEntry& entry) {
        return entry.holdsBot() && !isGenericName(entry.student()) && !isLayoutFolder(entry.name);
    };
    return folder.isFolder && folder.holdsBot() && looksLikeSection(folder.student()) &&
           std::ranges::any_of(entriesOf(folder.files, start + folder.name.size() + 1), isStudent);
}

/// The subfolders that are classes, such as a course's sections: they are named so, or hold more students
/// than are beside them.
QSet<QString> sectionsAmong(const std::vector<ClassEntry>& entries, qsizetype start) {
    std::vector<Members> members;
    QHash<QString, int> uses;
    for (const ClassEntry& entry : entries) {
        const Members& own = members.emplace_back(membersOf(entry, start));
        for (const QString& name : own.folders + own.files)
            ++uses[name];
    }
    // A name that recurs is that of a part of the assignment.
    for (Members& own : members) {
        for (QStringList* names : {&own.folders, &own.files})
            names->removeIf([&](const QString& name) { return uses[name] > 1; });
    }
    const auto withBots = std::ranges::count_if(entries, &ClassEntry::holdsBot);
    const auto singles = withBots - std::ranges::count_if(members, [](const Members& own) {
                             return own.folders.size() + own.files.size() > 1;
                         });
    QSet<QString> sections;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const qsizetype folders = members[index].folders.size();
        const qsizetype all = folders + members[index].files.size();
        const bool isEnough = folders >= (singles == 0 ? 2 : 3) || all >= (withBots == 1 ? 2 : 5);
        if ((isEnough && all > singles) || isNamedSection(entries[index], start))
            sections << entries[index].name;
    }
    return sections;
}

/// The files that lie loose in a class's folder, and which of them use which.
class LooseFiles {
public:
    LooseFiles(const std::vector<ClassEntry>& entries, qsizetype start) {
        for (const ClassEntry& entry : entries) {
            if (!entry.isFolder || (entry.isPackage(start) && !entry.holdsBot()))
                m_files.insert(m_files.end(), entry.files.begin(), entry.files.end());
        }
        for (GivenFile& file : m_files)
            file.base = start;
        m_candidates = findCandidates(m_files, m_files.size());
        for (const Candidate& candidate : m_candidates) {
            m_byPath[candidate.main->path] = &candidate;
            m_byStem.insert(stemOf(candidate.main->path), &candidate);
            m_bots += candidate.standsAlone() ? 1 : 0;
            for (const GivenFile* used : candidate.usedFiles)
                m_importers[used->path] += used != candidate.main && !candidate.looksLikeTest ? 1 : 0;
        }
        m_hasRunner = std::ranges::any_of(m_files, isLabRunner);
    }

    bool isHelper(const GivenFile& file) const {
        const Candidate* candidate = m_byPath.value(file.path);
        const int importers = m_importers.value(file.path);
        // A module that most of the class builds on may have a small bot in it, as an example.
        if (candidate && (candidate->standsAlone() || file.language == u"Java"))
            return importers > 2 && importers * 2 > m_bots;
        return importers > 0;
    }

    bool isStockPlayerOfLab(const GivenFile& file) const {
        return m_hasRunner && m_byPath.contains(file.path) && m_byPath[file.path]->isStockPlayer();
    }

    /// Why a loose file is nobody's hand-in.
    SetAside reasonAgainst(const GivenFile& file, const EntryPattern& entry) const {
        const Candidate* candidate = m_byPath.value(file.path);
        if (isHelper(file))
            return SetAside::Helper;
        if (isLabRunner(file))
            return SetAside::CourseProgram;
        if (!file.language.isEmpty() && !entry.matches(file.item.name))
            return SetAside::NotEntry;
        if (!candidate)
            return file.isUsable() && !looksLikeSubmission(file.path) && !isArchive(file.item)
                       ? SetAside::NoSubmission
                       : SetAside::No;
        if (looksLikeTest(file.item.name) && !file.looksLikeBot() && candidate->usedFiles.size() > 1)
            return SetAside::Test;
        const bool isBuiltHere = file.item.name == u"a.out" || m_byStem.count(stemOf(file.path)) > 1 ||
                                 (m_hasRunner && !file.speaksProtocol);
        return file.isCompiled && isBuiltHere ? SetAside::Compiled : SetAside::No;
    }

    /// Never a classmate's bot.
    GivenFiles helpersOf(const GivenFile& file) const {
        GivenFiles helpers;
        for (const GivenFile* used :
             m_byPath.contains(file.path) ? m_byPath[file.path]->usedFiles : std::set<const GivenFile*>()) {
            if (used->path != file.path && isHelper(*used) && !used->item.isLink())
                helpers.emplace_back(*used).interface = Interface::None;
        }
        return helpers;
    }

private:
    GivenFiles m_files;
    std::vector<Candidate> m_candidates;
    QHash<QString, const Candidate*> m_byPath;
    QMultiHash<QString, const Candidate*> m_byStem;
    QHash<QString, int> m_importers;
    int m_bots = 0;
    bool m_hasRunner = false;
};

class ClassDivider {
public:
    ClassDivider(QString place, const EntryPattern& entry) : m_place(std::move(place)), m_entry(entry) {}

    void divide(std::span<GivenFile> files, qsizetype start) {
        const std::vector<ClassEntry> entries = entriesOf(files, start);
        const QSet<QString> sections = sectionsAmong(entries, start);
        const LooseFiles loose(entries, start);
        for (const ClassEntry& entry : entries) {
            if (sections.contains(entry.name)) {
                divide(entry.files, start + entry.name.size() + 1);
                continue;
            }
            SetAside reason = entry.isFolder ? SetAside::No : loose.reasonAgainst(entry.files[0], m_entry);
            if (entry.isClutter() || isEnvironment(entry))
                reason = entry.files[0].setAside;
            else if (entry.isFolder && std::ranges::any_of(entry.files, [&](const GivenFile& file) {
                         return loose.isHelper(file);
                     }))
                reason = SetAside::Helper;
            else if (reason == SetAside::No && !sections.isEmpty() && !entry.isFolder &&
                     entry.files[0].language.isEmpty() && entry.files[0].isUsable())
                reason = SetAside::NoSubmission;
            if (reason == SetAside::No)
                addToStudent(entry, start, loose);
            for (const GivenFile& file : reason == SetAside::No ? std::span<GivenFile>() : entry.files)
                result.setAside.push_back({{}, file.path, reason, file.detail});
        }
    }

    ClassFiles result{"files"};

private:
    static bool isEnvironment(const ClassEntry& entry) {
        return entry.files[0].setAside == SetAside::Libraries && entry.student().contains("env") &&
               std::ranges::none_of(entry.files, &GivenFile::isUsable);
    }

    /// "kim.c", "kim.pdf" and "kim/" are one student's.
    void addToStudent(const ClassEntry& entry, qsizetype start, const LooseFiles& loose) {
        const QString name = entry.student();
        const QString place = m_place + u'/' + entry.files[0].path.left(start) + name;
        const auto [known, isNew] = m_workOf.try_emplace(place, result.works.size());
        if (isNew)
            result.works.push_back(
                {plainSubmission(loose.isStockPlayerOfLab(entry.files[0]) ? Role::Guest : Role::Student, name,
                                 place),
                 name});
        GivenFiles& files = result.works[known->second].files;
        for (const GivenFile& file : entry.files)
            files.emplace_back(file).base =
                std::min(entry.isFolder ? start + entry.name.size() + 1 : start, file.path.size());
        if (entry.isFolder)
            result.layout = "folders";
        for (GivenFile& helper : entry.isFolder ? GivenFiles() : loose.helpersOf(entry.files[0])) {
            if (std::ranges::count(files, helper.path, &GivenFile::path) == 0)
                files.push_back(std::move(helper));
        }
    }

    QString m_place;
    const EntryPattern& m_entry;
    std::map<QString, std::size_t> m_workOf;
};

} // namespace

ClassFiles dividePlainClass(GivenFiles files, const QString& place, const EntryPattern& entry) {
    ClassDivider divider(place, entry);
    divider.divide(files, 0);
    return std::move(divider.result);
}

Submission plainSubmission(Role role, const QString& name, const QString& place) {
    return {role,
            {{QCryptographicHash::hash(place.toUtf8(), QCryptographicHash::Sha256).toHex().left(16), name,
              name}}};
}

} // namespace ringside
