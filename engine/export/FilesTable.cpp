#include "export/FilesTable.h"

#include "core/Text.h"
#include "course/EntrantDecision.h"

#include <QSet>

namespace ringside {
namespace {

SetAside whyNotUsed(const Version& version, const Version& used) {
    if (version.attempt != used.attempt)
        return SetAside::OtherAttempt;
    return version.setAside == SetAside::No || !version.isBot() ? SetAside::OtherBot : version.setAside;
}

/// One version of one of a student's entrants.
struct VersionOutcome {
    EntrantId entrant = 0;
    Version version;
    SetAside reason = SetAside::No;
};

/// Those in use come first.
std::vector<VersionOutcome> fatesOfVersions(const std::vector<Entrant>& entrants,
                                            const std::vector<EntrantId>& own) {
    std::vector<VersionOutcome> fates;
    for (const EntrantId id : own) {
        const Version* used = entrants[id].submission.version();
        fates.push_back({id, used ? *used : Version{.source = entrants[id].source}});
    }
    for (const EntrantId id : own) {
        const Version* used = entrants[id].submission.version();
        for (const Version& version : entrants[id].submission.versions) {
            if (used && &version != used)
                fates.push_back({id, version, whyNotUsed(version, *used)});
        }
    }
    return fates;
}

/// A file may be in several versions. What is said of it first stands.
void addFatesOf(const std::vector<Entrant>& entrants, const std::vector<EntrantId>& own,
                std::vector<FileOutcome>& fates) {
    const Submission& submission = entrants[own.front()].submission;
    const QString group = submission.students.empty() ? QString() : submission.students.front().group;
    const QString owner = group.isEmpty() ? submission.joined(&Student::name) : group;
    std::map<std::pair<int, QString>, FileOutcome> byPath;
    const auto add = [&](const VersionOutcome& fate, const QString& file) {
        const QString path = fate.version.folder + file;
        const QString detail = fate.reason == SetAside::OtherAttempt
                                   ? Text::tr("Attempt %1").arg(fate.version.attempt)
                                   : QString();
        byPath.try_emplace({fate.version.attempt, path},
                           FileOutcome{{owner, path, fate.reason, detail}, fate.entrant});
    };
    const std::vector<VersionOutcome> versions = fatesOfVersions(entrants, own);
    for (const VersionOutcome& fate : versions) {
        if (fate.version.isBot() && fate.version.source.entryFile() && fate.reason != SetAside::Helper)
            add(fate, fate.version.source.entry);
    }
    for (const VersionOutcome& fate : versions) {
        for (const BotFile& file : fate.version.source.files)
            add(fate, file.path);
    }
    for (auto& [path, fate] : byPath)
        fates.push_back(std::move(fate));
}

QString layoutTitle(const QString& layout) {
    const QHash<QString, QString> titles{
        {"blackboard", Text::tr("a Blackboard download")},
        {"canvas", Text::tr("a Canvas download (a group counts as one student)")},
        {"gradescope", Text::tr("a Gradescope download")},
        {"moodle", Text::tr("a Moodle download (a group may count as one student)")},
        {"brightspace", Text::tr("a Brightspace download")},
        {"sakai", Text::tr("a Sakai download")},
        {"ilias", Text::tr("an ILIAS download")},
        {"github", Text::tr("repositories from GitHub Classroom")},
        {"unknown-download", Text::tr("not recognised")},
        {"unnamed-files", Text::tr("not recognised")},
        {"folders", Text::tr("a folder or file for each student")},
        {"files", Text::tr("a file for each student")}};
    return titles.value(layout, layout);
}

} // namespace

std::vector<FileOutcome> outcomesOfFiles(const std::vector<Entrant>& entrants,
                                         const std::vector<Import>& imports) {
    const std::map<QString, std::vector<EntrantId>> owners = entrantsByOwner(entrants);
    std::vector<FileOutcome> fates;
    for (EntrantId id = 0; id < std::ssize(entrants); ++id) {
        const Submission& submission = entrants[id].submission;
        const std::vector<EntrantId> own =
            submission.isGraded() ? owners.at(submission.joined(&Student::key)) : std::vector{id};
        if (own.front() == id)
            addFatesOf(entrants, own, fates);
    }
    for (const Import& import : imports) {
        for (const SetAsideFile& file : import.setAside)
            fates.push_back({file});
    }
    return fates;
}

std::unique_ptr<Report> filesReport(const std::vector<Entrant>& entrants, const std::vector<Import>& imports,
                                    bool onlySetAside) {
    using Row = const FileOutcome&;
    std::vector<FileOutcome> rows = outcomesOfFiles(entrants, imports);
    std::erase_if(rows, [onlySetAside](Row row) { return onlySetAside && row.file.reason == SetAside::No; });
    std::ranges::stable_sort(rows, naturallyBefore, [](Row row) { return row.file.student; });
    QStringList names;
    for (const Entrant& entrant : entrants)
        names << entrant.name;
    auto report = std::make_unique<ListReport<FileOutcome>>(
        std::move(rows), [](Row row) { return RowSubject{row.entrant, {}}; });
    report->addWords("student", Text::tr("Student"), [](Row row) { return row.file.student; });
    report->addWords("path", Text::tr("File"), [](Row row) { return row.file.path; });
    report->addWords("name", Text::tr("Part of"), [names](Row row) {
        return row.entrant && row.file.reason == SetAside::No ? names[*row.entrant] : QString();
    });
    report->addWords("set_aside", Text::tr("Reason ignored"),
                     [](Row row) { return keywordOf(row.file.reason); });
    report->addWords("detail", Text::tr("Detail"), [](Row row) { return row.file.detail.text(); });
    return report;
}

QStringList importSummary(const std::vector<Import>& imports) {
    QStringList lines;
    for (const Import& import : imports) {
        if (import.layout == u"one-bot")
            lines << Text::tr("%1: imported as one bot.").arg(import.name);
        else if (import.students == 0)
            lines << Text::tr("%1: its bots are guests, which play but are not graded.").arg(import.name);
        else
            lines << Text::tr("%1: %n student(s) found. Layout: %2.", nullptr, import.students)
                         .arg(import.name, layoutTitle(import.layout));
    }
    return lines;
}

QStringList setAsideSummary(const std::vector<Entrant>& entrants, const std::vector<Import>& imports,
                            qsizetype maxNames) {
    std::map<SetAside, std::map<QString, std::vector<SetAsideFile>>> byReason;
    for (const auto& [file, entrant] : outcomesOfFiles(entrants, imports)) {
        if (file.reason != SetAside::No)
            byReason[file.reason][file.path.section(u'/', -1, -1, QString::SectionSkipEmpty)].push_back(file);
    }
    QStringList lines;
    for (const auto& [reason, byName] : byReason) {
        QStringList names;
        for (const auto& [name, files] : byName) {
            const SetAsideFile& first = files.front();
            if (files.size() > 1)
                names << Text::tr("%1 (%n time(s))", nullptr, static_cast<int>(files.size())).arg(name);
            else
                names << (first.student.isEmpty() || first.path.contains(first.student) ||
                                  entrants.size() == 1
                              ? first.path
                              : first.path + " (" + first.student + u')');
        }
        // There is a receipt for every attempt.
        lines << Text::tr("%1: %2").arg(keywordOf(reason).label,
                                        shortList(names, reason == SetAside::DownloadRecord ? 1 : maxNames));
    }
    return lines;
}

} // namespace ringside
