#include "course/Aliases.h"

#include "core/FrameContent.h"
#include "core/Names.h"
#include "core/Text.h"
#include "course/Doubts.h"
#include "model/Fillers.h"
#include "model/Rubric.h"

namespace ringside {
namespace {

/// Never translated, so that an alias is the same on the projector and in every export.
std::vector<QString> allAliases() {
    const QStringList colours =
        QString(
            "Amber Azure Black Blue Brass Bronze Cedar Coral Cream Ebony Fern Frost Gold Green Hazel Indigo "
            "Ivory Jade Lemon Lilac Lime Maple Mint Navy Olive Onyx Pearl Plum Ruby Sage Slate Teal")
            .split(u' ');
    const QStringList animals =
        QString("Badger Bear Bison Crane Deer Dove Eagle Elk Falcon Finch Fox Gecko Hare Hawk Heron Ibis "
                "Koala Lark Lion Lynx Moose Newt Orca Otter Owl Panda Puma Raven Seal Swan Tiger Wren")
            .split(u' ');
    std::vector<QString> aliases;
    for (const QString& colour : colours) {
        for (const QString& animal : animals)
            aliases.push_back(colour + u' ' + animal);
    }
    return aliases;
}

} // namespace

QStringList aliasesOf(const Tournament& tournament) {
    std::vector<QString> choices = allAliases();
    Random(deriveSeed(tournament.rules().seed, SeedPurpose::Alias, {})).shuffle(choices);
    QStringList aliases;
    for (const Entrant& entrant : tournament.entrants())
        aliases << (entrant.source.interface == Interface::Builtin
                        ? entrant.name
                        : choices[aliases.size() % choices.size()]);
    // The rubric knows them by name, and they are no student's.
    for (const BaselineStep& step : baselineStepsOf(tournament.rules().settings.text("grade-baselines"))) {
        if (const std::optional<EntrantId> guest = baselineNamed(tournament.entrants(), step.baseline))
            aliases[*guest] = step.baseline;
    }
    return distinctNames(aliases);
}

Tournament withAliases(const Tournament& tournament, const std::function<bool(const Entrant&)>& needsAlias) {
    std::vector<Entrant> entrants = tournament.entrants();
    const QStringList aliases = aliasesOf(tournament);
    // So that the same bot is graded without its file's name, and no reason names another file.
    for (const GradedStudent& graded : gradedStudents(tournament.entrants()))
        entrants[graded.entrant].submission.isChosen = true;
    for (int index = 0; Entrant & entrant : entrants) {
        entrant.name = !needsAlias || needsAlias(entrant) ? aliases[index] : entrant.name;
        ++index;
        entrant.author = entrant.ownName = {};
        entrant.reasonForAbsence = Text::tr("(reason withheld)");
        if (!isFiller(entrant))
            entrant.origin = {};
        for (Finding& finding : entrant.findings)
            finding = {finding.code, finding.status};
        for (Student& student : entrant.submission.students)
            student = {student.key, entrant.name, {}};
    }
    History history = tournament.history();
    for (Action& action : history) {
        // Settings may name the organiser's folders.
        action.settings.clear();
        action.subject = action.user = action.reason = {};
        std::erase_if(action.entrantChanges,
                      [](const EntrantChange& change) { return change.kind == EntrantChange::Kind::Name; });
        for (Regrade& regrade : action.regrades)
            regrade.reason = Text::tr("(reason withheld)");
    }
    Tournament aliased(tournament.rules(), std::move(entrants), std::move(history));
    for (const MatchResult& result : tournament.results())
        aliased.record(result);
    if (tournament.odds())
        aliased.setOdds(*tournament.odds());
    return aliased;
}

MatchRecord withoutBotText(MatchRecord record) {
    for (Playthrough& playthrough : record.playthroughs) {
        for (TurnNote& note : playthrough.turnNotes)
            note.output.clear();
        for (SeatNote& note : playthrough.notes)
            note = {note.verdict, note.verdict == Verdict::Ok ? QString() : keywordOf(note.verdict).label};
        for (ProtocolLine& passed : playthrough.exchange)
            passed.line = passed.endsTurn() ? passed.line : QByteArray();
        for (Frame& frame : playthrough.frames)
            frame = withoutWords(frame);
    }
    return record;
}

void hideAuthors(std::vector<Upload>& uploads) {
    for (Upload& upload : uploads) {
        Entrant& bot = upload.bot;
        bot.name = bot.origin = bot.author = {};
        bot.submission = {};
        for (Finding& finding : bot.findings)
            finding = {finding.code, finding.status};
    }
}

} // namespace ringside
