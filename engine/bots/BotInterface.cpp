#include "bots/BotInterface.h"

#include "bots/Recogniser.h"
#include "bots/SupportFiles.h"
#include "bots/call/CallInterfaces.h"
#include "bots/highlow/HighLowInterface.h"
#include "bots/lab/LabInterface.h"
#include "bots/program/ProgramInterface.h"
#include "bots/roshambo/RoshamboInterface.h"
#include "bots/voter/Voter.h"
#include "core/Error.h"
#include "core/Names.h"
#include "core/Text.h"
#include "core/source/CSource.h"
#include "core/source/Manifest.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <ranges>

namespace ringside {
namespace {

/// Its main file is the likeliest of `files`.
BotSource baselineSource(const BotFiles& files, const MatchRules& rules) {
    const BotRecogniser recogniser = recogniserFor(*rules.game, rules.supportFiles());
    BotSource source{.files = files};
    std::pair best(false, false);
    for (const BotFile& file : files) {
        const FileKind kind = recogniser.kindOf(file, file.path);
        if (const std::pair rank(kind.interface != Interface::None,
                                 kind.interface != Interface::Untried || kind.speaksProtocol);
            rank.first && rank > best) {
            best = rank;
            source = {kind.interface, kind.language, file.path, files};
        }
    }
    return source;
}

/// What was recognised by one file alone may not suit the game, or the bot's other files.
Interface interfaceInGame(const BotSource& source, const Game& game) {
    if (game.speaks(Protocol::Call) && (source.interface == Interface::Untried || source.isWholeProgram()))
        return source.entryFile() && callInterfaceOf(*source.entryFile()) == Interface::Java
                   ? Interface::Java
                   : Interface::Python;
    const auto speaks = [&](const BotFile& file) {
        return file.path.endsWith(".py") && speaksProtocolOf(game, file);
    };
    return source.interface == Interface::Python && std::ranges::any_of(source.files, speaks)
               ? Interface::Untried
               : source.interface;
}

class BuiltinInterface : public BotInterface {
public:
    Interface kind() const override { return Interface::Builtin; }
    bool suits(const Game& game) const override { return !game.builtins().empty(); }

    Build build(const BotSource& source, const BuildContext& context) const override {
        const Game& game = *context.rules.game;
        for (const Builtin& builtin : game.builtins()) {
            if (builtin.name != source.entry || builtin.files.empty())
                continue;
            Build baseline = buildBot(baselineSource(builtin.files, context.rules), context);
            return {baseline.bot, {}, baseline.findings};
        }
        return {builtinBot(source.entry, game), {}, {}};
    }
};

class VoterInterface : public BotInterface {
public:
    Interface kind() const override { return Interface::Voter; }
    bool suits(const Game& game) const override { return game.takesVoters(); }

    Build build(const BotSource& source, const BuildContext& context) const override {
        Build voter;
        std::vector<VoterMember> members;
        QStringList names;
        for (const BotSource& memberSource : source.members) {
            Build member = buildBot(memberSource, context);
            names << (member.name.isEmpty() ? memberSource.memberName : tidyName(member.name));
            for (Finding& finding : member.findings) {
                finding.detail = Text::deferred("Its member %1: %2").arg(names.last(), finding.detail);
                voter.findings.push_back(std::move(finding));
            }
            if (member.bot)
                members.push_back({names.last(), member.bot});
        }
        if (source.members.size() != voterMembers)
            return Build::refused(
                {"no-bot-found", Status::Rejected, Text::deferred("A voting bot needs three bots."), {}});
        voter.name = voterName(names);
        voter.bot = members.size() == voterMembers ? voterBot(std::move(members)) : nullptr;
        return voter;
    }
};

Message otherGameHint(const BotSource& source) {
    for (const Game* game : allGames()) {
        const auto isForGame = [&](const BotFile& file) {
            return labInterface().recognises(file, *game) || highLowInterface().recognises(file, *game);
        };
        if (std::ranges::any_of(source.files, isForGame))
            return Text::deferred("It looks like a bot for %1. Try choosing that game.")
                .arg(game->deferredTitle());
    }
    return {};
}

/// What to do about the commonest files that are nearly a bot.
Message adviceOn(const BotFile& file) {
    static const QRegularExpression savedAsText(R"(^(.*\.(py|java|cpp|js|cs))\.txt$)",
                                                QRegularExpression::CaseInsensitiveOption);
    const QHash<QString, QString> unbuilt{{"kt", "Kotlin"},   {"hs", "Haskell"},  {"ts", "TypeScript"},
                                          {"scala", "Scala"}, {"swift", "Swift"}, {"rb", "Ruby"}};
    const QString suffix = QFileInfo(file.path).suffix().toLower();
    if (const QRegularExpressionMatch match = savedAsText.match(file.path); match.hasMatch())
        return Text::deferred("%1 was saved as a text file. Rename it to %2.")
            .arg(file.path, match.captured(1));
    if (suffix == u"ipynb")
        return Text::deferred("%1 is a notebook. Export it as a Python script (.py), and submit that.")
            .arg(file.path);
    if (unbuilt.contains(suffix))
        return Text::deferred("Ringside does not know how to build %1. Submit a Linux executable, or add a "
                              "bot.json with \"build\" and \"run\" commands.")
            .arg(unbuilt[suffix]);
    if (QStringList{"cpp", "cc", "java", "cs", "go", "rs"}.contains(suffix))
        return Text::deferred("A bot in this language must be a standalone program, but none of its files "
                              "has a main function.");
    return {};
}

Finding noBotFinding(const BotSource& source, const Game& game) {
    if (!source.leftOut.isEmpty())
        return {"unreadable", Status::Rejected, source.leftOut};
    QStringList files;
    for (const BotFile& file : source.files | std::views::take(10))
        files << file.path;
    Message detail = Text::deferred("%1 is not a bot that Ringside can run in %2.")
                         .arg(source.entry, game.deferredTitle());
    if (source.entry.isEmpty())
        detail = files.isEmpty() ? Text::deferred("It contains no files.")
                                 : Text::deferred("No bot for %1 was found among its files: %2.")
                                       .arg(game.deferredTitle(), files.join(", "));
    Message advice;
    for (auto file = source.files.begin(); file != source.files.end() && advice.isEmpty(); ++file)
        advice = game.speaks(Protocol::Call) && !file->path.endsWith(".txt") && !file->path.endsWith(".ipynb")
                     ? Message()
                     : adviceOn(*file);
    if (advice.isEmpty() && game.speaks(Protocol::Call))
        advice = Text::deferred(
            "This game calls a bot's functions, so the bot must be Python or Java source code.");
    return {"no-bot-found", Status::Rejected, Message::joined({detail, otherGameHint(source), advice}, " "),
            source.entry};
}

Build buildWithInterface(const BotSource& source, const BuildContext& context) {
    const auto interface = std::ranges::find(allInterfaces(), source.interface, &BotInterface::kind);
    if (interface == allInterfaces().end())
        return Build::refused(noBotFinding(source, *context.rules.game));
    try {
        const Game& game = *context.rules.game;
        if (!(*interface)->suits(game))
            return Build::refused(
                {"no-bot-found", Status::Rejected,
                 game.speaks(Protocol::Raw)
                     ? Text::deferred("In a custom game, a bot must be a standalone program.")
                     : Text::deferred("A bot with the \"%1\" interface cannot play %2.")
                           .arg(keyOf(source.interface), game.deferredTitle()),
                 manifestName});
        if ((*interface)->isCFunction() && (!source.entryFile() || !isCFile(source.entry)))
            return Build::refused({"no-bot-found", Status::Rejected,
                                   Text::deferred("bot.json specifies the \"%1\" interface, but no C file in "
                                                  "its folder contains such a bot.")
                                       .arg(keyOf(source.interface)),
                                   manifestName});
        Build build = (*interface)->build(source, context);
        if (!source.leftOut.isEmpty())
            build.findings.push_back(
                {"left-out", Status::Warning,
                 Text::deferred("Some of the submitted files were skipped.") + u'\n' + source.leftOut});
        return build;
    } catch (const MissingToolchain& missing) {
        return Build::refused({missingToolchainCode, Status::Rejected, missing.message(), {}});
    }
}

} // namespace

const std::vector<const BotInterface*>& allInterfaces() {
    static const BuiltinInterface builtin;
    static const VoterInterface voter;
    static const std::vector<const BotInterface*> interfaces = [] {
        std::vector<const BotInterface*> all{
            &builtin,           &voter,          &labInterface(), &highLowInterface(), &roshamboInterface(),
            &pythonInterface(), &javaInterface()};
        std::ranges::copy(programInterfaces(), std::back_inserter(all));
        return all;
    }();
    return interfaces;
}

Build buildBot(BotSource source, const BuildContext& context) {
    source.interface = interfaceInGame(source, *context.rules.game);
    const BotFiles support = source.files.empty() || source.interface == Interface::None
                                 ? BotFiles()
                                 : context.rules.supportFiles();
    if (!support.empty())
        source = withSupport(std::move(source), support);
    std::optional<Manifest> manifest;
    try {
        manifest.emplace(source.files);
    } catch (const Error& error) {
        return Build::refused({"build-failed", Status::Rejected, error.deferredMessage(), manifestName});
    }
    if (manifest->interface != Interface::None)
        source.interface = manifest->interface;
    else if (!manifest->run.isEmpty() && !source.isWholeProgram() &&
             !context.rules.game->speaks(Protocol::Call))
        source.interface = Interface::Untried;
    Build build = buildWithInterface(source, context);
    std::ranges::copy(manifest->findings, std::back_inserter(build.findings));
    build.name = manifest->name.isEmpty() ? build.name : manifest->name;
    build.author = manifest->author;
    build.interface = build.interface == Interface::None ? source.interface : build.interface;
    return build;
}

} // namespace ringside
