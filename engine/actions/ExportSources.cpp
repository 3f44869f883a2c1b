#include "actions/ExportSources.h"

#include "actions/ExportFiles.h"
#include "course/Grades.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace ringside {
namespace {

/// The students' names and IDs, in letters that every system and every checker takes.
QString folderNameOf(const Entrant& entrant) {
    QStringList parts;
    for (const Student& student : entrant.submission.students)
        parts << student.name << student.id;
    parts.removeDuplicates();
    static const QRegularExpression other(R"([^\p{L}\p{M}\p{N}-]+)");
    const QString name = QString(parts.isEmpty() ? entrant.name : parts.join(u' '))
                             .replace(other, " ")
                             .simplified()
                             .left(60)
                             .replace(u' ', u'_');
    return name.isEmpty() ? "bot" : name;
}

/// A regrade's bot, if that is where the grade comes from.
const BotSource& gradedSource(const Grade& grade, const Entrant& own) {
    const auto raising =
        std::ranges::find_if(grade.regrades.rbegin(), grade.regrades.rend(), [](const Regrade& regrade) {
            return regrade.replacement && regrade.replacement->passes();
        });
    return raising == grade.regrades.rend() || grade.mark.reason == grade.original.reason
               ? own.source
               : raising->replacement.value().source;
}

class SourceFolders {
public:
    void add(const Entrant& owner, const BotSource& source) {
        for (const BotSource& member : source.members)
            add(owner, member);
        if (source.files.empty())
            return;
        const QString key =
            owner.submission.students.empty() ? u'/' + owner.name : owner.submission.students.front().key;
        const auto [place, isNew] = m_places.try_emplace(key, m_folders.size());
        if (isNew) {
            QString name = folderNameOf(owner);
            for (int number = 2; m_taken.contains(name.toCaseFolded()); ++number)
                name = folderNameOf(owner) + u'_' + QString::number(number);
            m_taken << name.toCaseFolded();
            m_folders.push_back({name, {}});
        }
        if (std::vector<BotFiles>& versions = m_folders[place->second].second;
            std::ranges::count(versions, source.files) == 0)
            versions.push_back(source.files);
    }

    void addAllVersions(const Entrant& owner, const Entrant& bot) {
        for (const Version& version : bot.versions())
            add(owner, version.source);
        add(owner, bot.source);
    }

    int write(const QDir& top, bool numbersVersions, const std::stop_token& stop) const {
        for (const auto& [name, versions] : m_folders) {
            if (stop.stop_requested())
                throw Cancelled();
            for (int number = 1; const BotFiles& files : versions)
                writeBotFiles(top.filePath(name) + (numbersVersions || versions.size() > 1
                                                        ? u'/' + QString::number(number++)
                                                        : QString()),
                              files);
        }
        return static_cast<int>(m_folders.size());
    }

private:
    std::vector<std::pair<QString, std::vector<BotFiles>>> m_folders;
    std::map<QString, std::size_t> m_places;
    QSet<QString> m_taken;
};

void addEveryVersion(SourceFolders& folders, const ExportSource& source) {
    const std::vector<Entrant>& entrants = source.tournament.entrants();
    const std::vector<Upload> uploads = source.uploads();
    for (const Upload& upload : uploads) {
        if (upload.kind == Upload::Kind::Original)
            folders.addAllVersions(upload.bot, upload.bot);
    }
    for (const Entrant& entrant : entrants) {
        if (!entrant.isLatecomer)
            folders.addAllVersions(entrant, entrant);
    }
    for (const Upload& upload : uploads)
        folders.addAllVersions(upload.bot, upload.bot);
    for (const Entrant& entrant : entrants)
        folders.addAllVersions(entrant, entrant);
    for (const History* history : {&source.tournament.history(), &source.tournament.undoneActions()}) {
        for (const Action& action : *history) {
            for (const Regrade& regrade : action.regrades) {
                if (regrade.replacement && !regrade.entrant)
                    folders.addAllVersions(
                        {.submission = {.students = {{regrade.studentKey, action.subject}}}},
                        *regrade.replacement);
            }
        }
    }
}

} // namespace

int exportSources(const QString& path, const QString& folder, bool everyVersion,
                  const std::stop_token& stop) {
    const ExportSource source = openForExport(path);
    const std::vector<Entrant>& entrants = source.tournament.entrants();
    requireEmptyFolder(folder);
    SourceFolders folders;
    if (everyVersion) {
        addEveryVersion(folders, source);
    } else if (source.tournament.isChecked()) {
        for (const Grade& grade : gradesOf(source.tournament))
            folders.add(entrants[grade.entrant], gradedSource(grade, entrants[grade.entrant]));
    } else {
        for (const GradedStudent& graded : gradedStudents(entrants))
            folders.add(entrants[graded.entrant], entrants[graded.entrant].source);
    }
    return folders.write(QDir(folder), everyVersion, stop);
}

} // namespace ringside
