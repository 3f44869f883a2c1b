#include "actions/FindEntrants.h"

#include "actions/EarlierTournament.h"
#include "actions/FunctionEntrants.h"
#include "bots/Recogniser.h"
#include "bots/roshambo/RoshamboInterface.h"
#include "bots/voter/Voter.h"
#include "core/Error.h"
#include "core/Names.h"
#include "core/PathHints.h"
#include "core/Text.h"
#include "core/source/CSource.h"
#include "store/TournamentFile.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace ringside {
namespace {

constexpr QStringView voterPrefix = u"voter:";

struct GameSearch : SearchOptions {
    GameSearch(const Game& game, QString entry, std::stop_token stop, const BotFiles& support)
        : SearchOptions{recogniserFor(game, support), std::move(entry), std::move(stop)}, game(game) {}

    const Game& game;
};

[[noreturn]] void throwMalformedVoter() {
    throw UsageError(Text::tr("A voting bot needs exactly three bots: voter:A,B,C."));
}

/// Takes one bot from the front of `parts`. A voter there takes the next three, so voters can hold voters.
Entrant takeMember(QStringList& parts, const Game& game, const std::stop_token& stop) {
    if (parts.isEmpty() || parts.first().isEmpty())
        throwMalformedVoter();
    if (!parts.first().startsWith(voterPrefix)) {
        const QString part = parts.takeFirst();
        const bool isBareBuiltin = !QFileInfo::exists(part) && !part.contains(QRegularExpression("[:./]"));
        return findOneEntrant(isBareBuiltin ? "builtin:" + part : part, game, stop);
    }
    parts.first().remove(0, voterPrefix.size());
    std::vector<Entrant> members(voterMembers);
    for (Entrant& member : members)
        member = takeMember(parts, game, stop);
    return voterOf(members);
}

Entrant pickedFunction(const QString& path, const QString& function, const Game& game,
                       const std::stop_token& stop) {
    Entrant whole = entrantsAt(QFileInfo(path), {recogniserFor(game), {}, stop}).entrants.front();
    if (!whole.source.entryFile())
        return whole;
    QStringList names;
    for (const RoshamboFunction& known : roshamboFunctions(*whole.source.entryFile()))
        names << known.name;
    if (!names.contains(function) && !CSource(whole.source.entryFile()->content).mentions(function))
        throw UsageError(Text::tr("%1 has no function \"%2\".").arg(path, function) +
                         (names.isEmpty() ? QString() : u' ' + suggestion(function, names).text()));
    return functionOf(whole, function);
}

Intake intakeOfArgument(const QString& argument, const GameSearch& options);

std::optional<Intake> qualifiedEntrants(const QString& argument, GameSearch options) {
    if (const QString path = argument.section(u'#', 0, -2); isCFile(path) && QFileInfo(path).isFile())
        return Intake{{pickedFunction(path, argument.section(u'#', -1), options.game, options.stop)}};
    const QString prefix = argument.contains(u':') ? argument.section(u':', 0, 0) : QString();
    if (const int best = argument.section(u':', 1, 1).toInt(); prefix == u"top" && best > 0)
        return Intake{entrantsOfTerm(argument.section(u':', 2), options.game, best)};
    if (prefix != u"guest" && prefix != u"student")
        return std::nullopt;
    const bool isGuest = prefix == u"guest";
    // The organiser's own bots need not be named as the students' are.
    if (isGuest)
        options.entry.clear();
    Intake intake = intakeOfArgument(argument.section(u':', 1), options);
    for (Entrant& entrant : intake.entrants)
        entrant.submission.role = isGuest ? Submission::Role::Guest : Submission::Role::Student;
    for (Import& import : intake.imports)
        import.students = isGuest ? 0 : import.students;
    return intake;
}

Intake intakeOfArgument(const QString& argument, const GameSearch& options) {
    if (argument.startsWith(voterPrefix)) {
        QStringList parts = argument.split(u',');
        const Entrant voter = takeMember(parts, options.game, options.stop);
        if (!parts.isEmpty())
            throwMalformedVoter();
        return {{voter}};
    }
    if (const QString prefix = "builtin:"; argument.startsWith(prefix)) {
        const QString name = argument.sliced(prefix.size());
        requireBuiltin(name, options.game);
        return {{Entrant{name, argument, {Interface::Builtin, {}, name, {}}}}};
    }
    const QFileInfo place(argument);
    if (!place.exists()) {
        if (std::optional<Intake> qualified = qualifiedEntrants(argument, options))
            return *qualified;
    }
    if (!place.isFile() && !place.isDir())
        throw Error(Text::tr("There is no file or folder %1.").arg(argument));
    if (place.isFile() && (place.suffix() == u"ringside" || TournamentFile::isTournament(argument)))
        return {entrantsOfTerm(argument, options.game, maxEntrants)};
    Intake intake = entrantsAt(place, options);
    intake.entrants = withFunctionsApart(intake.entrants);
    if (intake.entrants.empty() && !options.entry.isEmpty())
        throw Error(Text::tr("No bots were found in %1: none of its files matches entry=%2.")
                        .arg(argument, options.entry));
    if (intake.entrants.empty())
        throw Error(
            Text::tr("No bots were found in %1: it contains no source file or program that Ringside can run.")
                .arg(argument));
    return intake;
}

Intake intakeOfArguments(const QStringList& arguments, GameSearch options) {
    // Two files are more often a bot and its own earlier version.
    if (const QStringList files = arguments.filter(QRegularExpression(R"(\.(py|[mc]?js)$)"));
        files.size() > 2)
        options.classFiles = files;
    Intake all;
    for (const QString& argument : arguments) {
        Intake intake = intakeOfArgument(argument, options);
        std::ranges::move(intake.entrants, std::back_inserter(all.entrants));
        std::ranges::move(intake.imports, std::back_inserter(all.imports));
    }
    settleGuests(all.entrants);
    return all;
}

} // namespace

Entrant findOneEntrant(const QString& argument, const Game& game, const std::stop_token& stop) {
    std::vector<Entrant> found = findEntrants(argument, game, stop);
    if (found.size() != 1)
        throw Error(Text::tr("%1 contains %2 bots. Choose one of them.")
                        .arg(argument, QString::number(found.size())));
    return std::move(found.front());
}

Entrant findOneEntrant(const QString& argument, const Rules& rules, const std::stop_token& stop) {
    if (!QFileInfo::exists(argument))
        return findOneEntrant(argument, *rules.game, stop);
    return replacementAt(argument, {recogniserFor(*rules.game, rules.supportFiles()), {}, stop});
}

Entrant voterOf(const std::vector<Entrant>& members) {
    Entrant voter;
    voter.source.interface = Interface::Voter;
    QStringList names;
    QStringList origins;
    for (const Entrant& member : members) {
        voter.source.members.push_back(member.source);
        voter.source.members.back().memberName = member.name;
        names << member.name;
        origins << member.origin;
    }
    voter.name = voterName(names);
    voter.origin = voterPrefix.toString() + origins.join(u',');
    return voter;
}

Intake importEntrants(const QStringList& arguments, const Rules& rules, const std::stop_token& stop) {
    return intakeOfArguments(arguments,
                             {*rules.game, rules.settings.text("entry"), stop, rules.supportFiles()});
}

std::vector<Entrant> findEntrants(const QString& argument, const Game& game, const std::stop_token& stop) {
    return findEntrants(QStringList{argument}, game, stop);
}

std::vector<Entrant> findEntrants(const QStringList& arguments, const Game& game,
                                  const std::stop_token& stop) {
    return intakeOfArguments(arguments, {game, {}, stop, game.supportFiles()}).entrants;
}

} // namespace ringside
