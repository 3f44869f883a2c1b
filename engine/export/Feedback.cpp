#include "export/Feedback.h"

#include "core/Names.h"
#include "core/Text.h"
#include "course/Aliases.h"
#include "course/Grades.h"
#include "export/Export.h"
#include "export/Html.h"
#include "export/MatchLog.h"
#include "store/TournamentFile.h"

#include <QDir>
#include <QRegularExpression>

namespace ringside {
namespace {

QString factRow(const QString& label, const QString& value) {
    return value.isEmpty() ? QString() : "<tr>" + element("th", label) + element("td", value);
}

QString findingsHtml(const Entrant& entrant) {
    QString html = entrant.findings.empty() ? element("p", Text::tr("Nothing was found wrong.")) : QString();
    for (const Finding& finding : entrant.findings) {
        html += element("h3", keywordOf(finding.status).label + ": " + finding.keyword().label);
        // Who else has it is for the instructor to know.
        html += element("pre", finding.code == u"duplicate" ? Text::tr("Another entrant has the same source.")
                                                            : finding.detail.text());
    }
    return html;
}

QString submissionHtml(const Entrant& entrant, const QString& alias) {
    const Version* version = entrant.submission.version();
    QString html =
        element("h2", Text::tr("What was used")) + "<table>" + factRow(Text::tr("Bot"), entrant.name) +
        factRow(Text::tr("Alias"), alias) +
        factRow(Text::tr("From"), version && version->isBot() ? version->mainPath() : entrant.origin);
    if (version && !entrant.submission.system.isEmpty())
        html += factRow(
            Text::tr("Attempt"),
            Text::tr("%1 of %2").arg(version->attempt).arg(entrant.submission.versions.back().attempt));
    html += factRow(Text::tr("Handed in"),
                    version && !version->time.isEmpty() ? version->time : Text::tr("No time is known."));
    if (const BotFile* main = entrant.source.entryFile())
        html += factRow(Text::tr("SHA-256 of %1").arg(main->path), BotSource{.files = {*main}}.hash());
    if (entrant.source.files.size() > 1 && entrant.source.entryFile())
        html += factRow(Text::tr("SHA-256 of all its files"), entrant.source.hash());
    return html + factRow(Text::tr("The organiser's ruling"), keywordOf(entrant.ruling).label) + "</table>\n";
}

QString regradesHtml(const Grade& grade) {
    if (grade.regrades.empty())
        return {};
    QString html =
        element("h2", Text::tr("Appeals and late fixes")) +
        element("p",
                Text::tr("The original grade was %1. %2").arg(grade.original.text(), grade.original.reason));
    for (const Regrade& regrade : grade.regrades) {
        html += element("h3", regrade.time) + element("p", regrade.reason);
        if (regrade.replacement)
            html += element("p", Text::tr("Checked: %1 (SHA-256 %2).")
                                     .arg(regrade.replacement->origin, regrade.replacement->source.hash())) +
                    findingsHtml(*regrade.replacement);
    }
    return html;
}

QString matchesHtml(const TournamentFile& file, const Tournament& tournament, EntrantId entrant,
                    std::span<const int> results, bool usesAliases) {
    constexpr std::size_t maxListed = 200;
    QString html = element("h2", Text::tr("Matches"));
    if (results.empty())
        return html + element("p", Text::tr("It played none."));
    html += "<table>";
    for (const int number : results.first(std::min(results.size(), maxListed))) {
        MatchRecord record = file.record(tournament.results()[number - 1]);
        // A referee's reason for a forfeit may quote another bot.
        if (usesAliases && tournament.rules().game->program())
            record = withoutBotText(std::move(record));
        const MatchResult* result = &record.result;
        const auto seat =
            std::ranges::find(result->seats, entrant, &SeatResult::entrant) - result->seats.begin();
        QStringList others = tournament.namesIn(*result);
        others.removeAt(seat);
        QString text =
            (others.isEmpty() ? QString() : Text::tr("Against %1.").arg(others.join(", ")) + u' ') +
            matchOutcome(tournament, record);
        if (!record.playthroughs.empty() && result->seats[seat].verdict != Verdict::Ok)
            text +=
                u' ' +
                Text::tr("Your bot forfeited: %1.").arg(record.playthroughs.back().notes[seat].cause.text());
        html += factRow(matchTitle(tournament.rules(), result->slot), text);
    }
    return html + "</table>\n" +
           (results.size() > maxListed
                ? element("p", Text::tr("These are the first %1 of %2.").arg(maxListed).arg(results.size()))
                : QString());
}

/// Safe on any file system, and distinct on one that ignores case.
QStringList pageNames(const std::vector<Grade>& grades) {
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}@-]+)");
    QStringList names;
    for (const Grade& grade : grades) {
        const Student& student = grade.student;
        names << (student.id == student.name ? student.id : student.name.left(40) + u' ' + student.id)
                     .left(60)
                     .trimmed()
                     .toLower()
                     .replace(unsafe, "_");
    }
    return distinctNames(names);
}

} // namespace

int exportFeedback(const QString& path, const QString& folder, const ExportOptions& options,
                   const std::stop_token& stop) {
    const TournamentFile file(path, TournamentFile::Access::Read);
    // A page is for its student, so only the others take aliases.
    const Tournament real = loadForExport(file, {.rubric = options.rubric});
    const Tournament shown = loadForExport(file, options);
    const std::vector<Grade> grades = gradesOf(real);
    const std::vector<Grade> shownGrades = gradesOf(shown);
    if (grades.empty())
        throw Error(Text::tr("This tournament has no students."));
    if (!QDir().mkpath(folder))
        throw Error(Text::tr("The folder %1 cannot be created.").arg(folder));
    std::vector<std::vector<int>> resultsOf(real.entrants().size());
    for (const MatchResult& result : real.results()) {
        for (const EntrantId entrant : result.entrants())
            resultsOf[entrant].push_back(result.slot.number);
    }
    const QStringList names = pageNames(grades);
    const QStringList aliases = aliasesOf(real);
    for (int index = 0; index < std::ssize(grades); ++index) {
        if (stop.stop_requested())
            throw Cancelled();
        Grade grade = grades[index];
        grade.original = shownGrades[index].original;
        const QString& reason =
            grade.mark.reason == grades[index].original.reason ? grade.original.reason : grade.mark.reason;
        const Entrant& entrant = real.entrants()[grade.entrant];
        const QString html =
            pageHead(grade.student.name) + element("h1", grade.student.name) +
            element("h2", Text::tr("Grade: %1").arg(grade.mark.text())) + element("p", reason) +
            regradesHtml(grade) + submissionHtml(entrant, aliases[grade.entrant]) +
            element("h2", Text::tr("The check on entry")) + findingsHtml(entrant) +
            matchesHtml(file, shown, grade.entrant, resultsOf[grade.entrant], options.usesAliases);
        writeWholeFile(QDir(folder).filePath(names[index] + ".html"), html.toUtf8());
    }
    return static_cast<int>(grades.size());
}

} // namespace ringside
