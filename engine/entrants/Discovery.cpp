#include "entrants/Discovery.h"

#include "bots/Voter.h"
#include "core/Error.h"
#include "core/Text.h"
#include "entrants/CSource.h"
#include "entrants/Intake.h"
#include "entrants/RoshamboRecipe.h"
#include "store/TournamentFile.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace ringside {
namespace {

constexpr QStringView voterPrefix = u"voter:";

[[noreturn]] void throwMalformedVoter() {
    throw UsageError(Text::tr("A voter needs exactly three bots: voter:A,B,C."));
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
    Entrant whole = entrantsAt(QFileInfo(path), game, stop).front();
    if (!whole.source.entryFile())
        return whole;
    QStringList names;
    for (const RoshamboFunction& known : roshamboFunctions(*whole.source.entryFile()))
        names << known.name;
    if (!names.contains(function) && !CSource(whole.source.entryFile()->content).mentions(function))
        throw UsageError(Text::tr("%1 has no function \"%2\".").arg(path, function) +
                         (names.isEmpty() ? QString() : u' ' + suggestion(function, names)));
    return functionOf(whole, function);
}

std::optional<std::vector<Entrant>> qualifiedEntrants(const QString& argument, const Game& game,
                                                      const std::stop_token& stop) {
    if (const QString path = argument.section(u'#', 0, -2); isCFile(path) && QFileInfo(path).isFile())
        return std::vector{pickedFunction(path, argument.section(u'#', -1), game, stop)};
    const QString prefix = argument.contains(u':') ? argument.section(u':', 0, 0) : QString();
    if (const int best = argument.section(u':', 1, 1).toInt(); prefix == u"top" && best > 0)
        return entrantsOfTerm(argument.section(u':', 2), game, best);
    if (prefix != u"guest" && prefix != u"student")
        return std::nullopt;
    std::vector<Entrant> entrants = findEntrants(argument.section(u':', 1), game, stop);
    for (Entrant& entrant : entrants)
        entrant.submission.role = prefix == u"guest" ? Submission::Role::Guest : Submission::Role::Student;
    return entrants;
}

} // namespace

Entrant findOneEntrant(const QString& argument, const Game& game, const std::stop_token& stop) {
    std::vector<Entrant> found = findEntrants(argument, game, stop);
    if (found.size() != 1)
        throw Error(Text::tr("%1 holds %2 bots, and one is needed here.")
                        .arg(argument, QString::number(found.size())));
    return std::move(found.front());
}

QString voterName(const QStringList& memberNames) {
    return tidyName("voter(" + memberNames.join(u'+') + u')');
}

Entrant voterOf(const std::vector<Entrant>& members) {
    Entrant voter;
    voter.source.interface = "voter";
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

std::vector<Entrant> findEntrants(const QString& argument, const Game& game, const std::stop_token& stop) {
    if (argument.startsWith(voterPrefix)) {
        QStringList parts = argument.split(u',');
        const Entrant voter = takeMember(parts, game, stop);
        if (!parts.isEmpty())
            throwMalformedVoter();
        return {voter};
    }
    if (const QString prefix = "builtin:"; argument.startsWith(prefix)) {
        Entrant entrant;
        entrant.name = argument.sliced(prefix.size());
        builtinBot(entrant.name, game);
        entrant.origin = argument;
        entrant.source = {"builtin", {}, entrant.name, {}};
        return {entrant};
    }
    const QFileInfo place(argument);
    if (!place.exists()) {
        if (std::optional<std::vector<Entrant>> qualified = qualifiedEntrants(argument, game, stop))
            return *qualified;
    }
    if (!place.isFile() && !place.isDir())
        throw Error(Text::tr("There is no file or folder %1.").arg(argument));
    if (place.isDir() && !place.isReadable())
        throw Error(Text::tr("You may not read %1.").arg(argument));
    if (place.isFile() && (place.suffix() == u"ringside" || TournamentFile::isTournament(argument)))
        return entrantsOfTerm(argument, game, mostEntrants);
    std::vector<Entrant> entrants = withFunctionsApart(entrantsAt(place, game, stop));
    if (entrants.empty())
        throw Error(
            Text::tr("No bots were found in %1: it holds no source file or program that Ringside can run.")
                .arg(argument));
    return entrants;
}

std::vector<Entrant> findEntrants(const QStringList& arguments, const Game& game,
                                  const std::stop_token& stop) {
    std::vector<Entrant> entrants;
    for (const QString& argument : arguments)
        std::ranges::move(findEntrants(argument, game, stop), std::back_inserter(entrants));
    settleGuests(entrants);
    return entrants;
}

QString nameAfterFile(const QString& path) {
    const QString prefix = "player_";
    const QString stem =
        QFileInfo(isCFile(path) && path.endsWith(".txt") ? path.chopped(4) : path).completeBaseName();
    const QString name = tidyName(stem.startsWith(prefix) ? stem.sliced(prefix.size()) : stem);
    return name.isEmpty() ? tidyName(path) : name;
}

bool isGenericName(const QString& name) {
    return QStringList{"bot", "mybot", "main", "index", "player", "entry", "src", "code", "project"}.contains(
        name, Qt::CaseInsensitive);
}

bool looksSetAside(const QString& path) {
    static const QRegularExpression word(
        R"((?<![a-z])(old|bak|backup|copy|orig|template|example|sample|skeleton|test)(?![a-z]))",
        QRegularExpression::CaseInsensitiveOption);
    return path.contains(word);
}

QString tidyName(const QString& name) {
    constexpr int longestName = 80;
    // Those would turn round whatever follows the name.
    static const QRegularExpression directionMarks(R"([\x{202A}-\x{202E}\x{2066}-\x{2069}])");
    const QString line =
        printable(name.simplified().normalized(QString::NormalizationForm_C).remove(directionMarks));
    const bool splitsPair = line.size() > longestName && line[longestName].isLowSurrogate();
    return line.left(splitsPair ? longestName - 1 : longestName);
}

} // namespace ringside
