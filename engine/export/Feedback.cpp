#include "export/Feedback.h"

#include "core/Names.h"
#include "core/Text.h"
#include "course/Aliases.h"
#include "course/Grades.h"
#include "export/Html.h"
#include "export/MatchLog.h"
#include "export/VersionsTable.h"
#include "export/WebReplay.h"

#include <QRegularExpression>

namespace ringside {
namespace {

QVariantMap factRow(const QString& label, const QString& value) {
    return {{"label", label}, {"value", value}};
}

QVariantList findingRows(const Entrant& entrant) {
    QVariantList rows;
    for (const Finding& finding : entrant.findings) {
        // Who else has it is for the instructor to know.
        const QString detail = finding.code == u"duplicate"
                                   ? Text::tr("Another bot has the same source code.")
                                   : finding.detail.text();
        const Keyword standing =
            entrant.ruling == Ruling::Cleared ? keywordOf(entrant.ruling) : keywordOf(finding.status);
        rows << QVariantMap{{"heading", standing.label + ": " + finding.keyword().label}, {"detail", detail}};
    }
    return rows;
}

QVariantList submissionFacts(const Entrant& entrant, const QString& alias) {
    const Version* version = entrant.submission.version();
    QVariantList facts{
        factRow(Text::tr("Bot"), entrant.name), factRow(Text::tr("Alias"), alias),
        factRow(Text::tr("File"), version && version->isBot() ? version->mainPath() : entrant.origin)};
    if (version && !entrant.submission.system.isEmpty())
        facts << factRow(
            Text::tr("Attempt"),
            Text::tr("%1 of %2").arg(version->attempt).arg(entrant.submission.versions.back().attempt));
    facts << factRow(Text::tr("Submitted at"),
                     version && !version->time.isEmpty() ? version->time : Text::tr("Unknown"));
    if (const BotFile* main = entrant.source.entryFile())
        facts << factRow(Text::tr("SHA-256 of %1").arg(main->path), BotSource{.files = {*main}}.hash());
    if (entrant.source.files.size() > 1 && entrant.source.entryFile())
        facts << factRow(Text::tr("SHA-256 of all its files"), entrant.source.hash());
    return facts << factRow(Text::tr("Instructor's decision"), keywordOf(entrant.ruling).label);
}

QVariantMap appealsSection(const Grade& grade) {
    if (grade.regrades.empty())
        return {};
    QVariantList rows;
    for (const Regrade& regrade : grade.regrades) {
        QVariantMap row{{"time", regrade.time}, {"reason", regrade.reason}};
        if (regrade.replacement) {
            row["checked"] = Text::tr("Tested: %1 (SHA-256 %2).")
                                 .arg(regrade.replacement->origin, regrade.replacement->source.hash());
            row["findings"] = findingRows(*regrade.replacement);
        }
        rows << row;
    }
    return {{"heading", Text::tr("Regrades")},
            {"original", Text::tr("Without a regrade, the grade would be %1. %2")
                             .arg(grade.original.text(), grade.original.reason)},
            {"regrades", rows}};
}

QVariantMap matchesSection(const ExportSource& source, const Tournament& tournament, EntrantId entrant,
                           std::span<const int> results, bool usesAliases) {
    constexpr std::size_t maxListed = 200;
    QVariantList rows;
    for (const int number : results.first(std::min(results.size(), maxListed))) {
        MatchRecord record = source.recordOf(tournament.results()[number - 1]);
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
        rows << factRow(matchTitle(tournament, result->slot), text);
    }
    QString note = results.empty() ? Text::tr("Your bot played no matches.") : QString();
    if (results.size() > maxListed)
        note = Text::tr("These are the first %1 of %2.").arg(maxListed).arg(results.size());
    return {{"heading", Text::tr("Matches")}, {"hasRows", !rows.isEmpty()}, {"rows", rows}, {"note", note}};
}

/// Empty unless it was not accepted.
QVariantMap uploadSection(const std::vector<BotVersion>& versions, EntrantId entrant) {
    const auto latest = std::ranges::find(versions.rbegin(), versions.rend(), entrant, &BotVersion::entrant);
    if (latest == versions.rend() || !latest->isPassedOver)
        return {};
    return {{"heading", Text::tr("Your latest upload was not accepted")},
            {"fate", Text::tr("It was added at %1 (%2). Your earlier version still plays, and the rest of "
                              "this page is about that.")
                         .arg(std::get<Keyword>(timeCell(latest->time)).label, latest->bot.origin)},
            {"findings", findingRows(latest->bot)}};
}

/// The latest few, forfeits first.
QVariantMap lossesSection(const ExportSource& source, const Tournament& tournament, EntrantId entrant,
                          std::span<const int> results, bool usesAliases) {
    constexpr std::size_t maxShown = 5;
    constexpr qsizetype maxOutput = 4000;
    std::vector<std::pair<bool, int>> losses;
    for (const int number : results) {
        const MatchResult result = tournament.results()[number - 1];
        Tally tally;
        tally.add(result, entrant);
        if (tally.lost > 0 && tournament.counts(result))
            losses.emplace_back(tally.forfeits > 0, number);
    }
    std::ranges::sort(losses, std::greater{});
    QVariantList shown;
    for (const auto& [isForfeit, number] : std::span(losses).first(std::min(losses.size(), maxShown))) {
        const MatchRecord record = source.recordOf(tournament.results()[number - 1]);
        const auto seat = std::ranges::find(record.result.seats, entrant, &SeatResult::entrant) -
                          record.result.seats.begin();
        const QByteArray output =
            record.playthroughs.empty() ? QByteArray() : record.playthroughs.back().notes[seat].output;
        shown << QVariantMap{
            {"title", matchTitle(tournament, record.result.slot)},
            {"summary", matchOutcome(tournament, record)},
            {"isOpen", shown.isEmpty()},
            {"replay", webReplay(tournament, record, usesAliases)},
            {"output", (output.size() > maxOutput ? "[…]" : "") + QString::fromUtf8(output.right(maxOutput))},
            {"outputHeading", Text::tr("What your bot printed")}};
    }
    if (shown.isEmpty())
        return {};
    const Rules& rules = tournament.rules();
    return {{"heading", losses.size() > maxShown
                            ? Text::tr("%1 of your %2 losses").arg(maxShown).arg(losses.size())
                            : Text::tr("Your losses")},
            {"gameRules", rules.game->rulesInBrief(rules.settings)},
            {"shown", shown}};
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

int writeFeedback(const ExportSource& source, bool usesAliases, const PageSink& write) {
    // A page is for its student, so only the others take aliases.
    const Tournament& real = source.tournament;
    const std::optional<Tournament> aliased = usesAliases ? std::optional(withAliases(real)) : std::nullopt;
    const Tournament& shown = aliased ? *aliased : real;
    const std::vector<Grade> grades = gradesOf(real);
    const std::vector<Grade> shownGrades = gradesOf(shown);
    if (grades.empty())
        throw Error(Text::tr("This tournament has no students."));
    std::vector<std::vector<int>> resultsOf(real.entrants().size());
    for (const MatchResult& result : real.results()) {
        for (const EntrantId entrant : result.entrants())
            resultsOf[entrant].push_back(result.slot.number);
    }
    const QStringList names = pageNames(grades);
    const QStringList aliases = aliasesOf(real);
    const std::vector<BotVersion> versions = versionsOf(real, source.uploads());
    for (int index = 0; index < std::ssize(grades); ++index) {
        Grade grade = grades[index];
        grade.original = shownGrades[index].original;
        const QString& reason =
            grade.mark.reason == grades[index].original.reason ? grade.original.reason : grade.mark.reason;
        const Entrant& entrant = real.entrants()[grade.entrant];
        const bool isGraded = !real.rules().isContest();
        const QVariantMap page{
            {"title", grade.student.name},
            {"grade", isGraded ? Text::tr("Grade: %1").arg(grade.mark.text()) : QString()},
            {"reason", reason},
            {"hasReplays", true},
            {"upload", uploadSection(versions, grade.entrant)},
            {"losses", lossesSection(source, shown, grade.entrant, resultsOf[grade.entrant], usesAliases)},
            {"appeals", isGraded ? appealsSection(grade) : QVariantMap()},
            {"factsHeading", isGraded ? Text::tr("Graded submission") : Text::tr("Your submission")},
            {"facts", submissionFacts(entrant, aliases[grade.entrant])},
            {"findingsHeading", Text::tr("Build and test results")},
            {"findings", findingRows(entrant)},
            {"noFindings", Text::tr("No problems were found.")},
            {"matches", matchesSection(source, shown, grade.entrant, resultsOf[grade.entrant], usesAliases)}};
        write(names[index] + ".html", renderPage("feedback.html", page));
    }
    return static_cast<int>(grades.size());
}

} // namespace ringside
