#include "bots/program/ProgramInterface.h"

#include "bots/SupportFiles.h"
#include "bots/TrialSetup.h"
#include "bots/call/CallInterfaces.h"
#include "bots/call/CalledBots.h"
#include "bots/program/ProgramBots.h"
#include "bots/program/RawBot.h"
#include "core/Text.h"
#include "core/source/Manifest.h"
#include "platform/Startup.h"
#include "toolchain/BuildSteps.h"
#include "toolchain/ToolCheck.h"
#include "toolchain/languages/CAndCpp.h"
#include "toolchain/languages/Language.h"

#include <QDir>

namespace ringside {
namespace {

Program buildProgram(BotSource source, const BuildContext& context) {
    const Manifest manifest = filledIn(Manifest(source.files), source, context.rules.supportFiles());
    if (!manifest.build.isEmpty()) {
        const Program buildCommand = programOf(source.files, manifest.build);
        source.files = runBuild(
            {.inputs = buildCommand.files, .commands = {buildCommand.command}, .keepsEverything = true},
            context);
    }
    if (!manifest.run.isEmpty()) {
        const QString program = QDir::cleanPath(manifest.run.first());
        if (manifest.run.first().startsWith("./") &&
            std::ranges::find(source.files, program, &BotFile::path) == source.files.end())
            throw BuildFailure(
                {"no-bot-found", Status::Rejected,
                 Text::deferred("bot.json runs %1, but the bot has no such file.").arg(program),
                 manifestName});
        QStringList command = manifest.run;
        // It would start threads by the number of processors, more than a bot may have.
        if (command.first() == u"java")
            command.insert(1, "-XX:ActiveProcessorCount=2");
        return programOf(source.files, command);
    }
    const Language* language = source.entryFile() ? languageOf(*source.entryFile()) : nullptr;
    if (!language)
        throw BuildFailure(
            {"no-bot-found", Status::Rejected,
             Text::deferred(
                 "Ringside cannot tell which program to start. Add a \"run\" command to bot.json."),
             manifestName});
    return language->build(source, context);
}

Interface interfaceSpokenBy(const Program& program, const BuildContext& context) {
    if (!context.rules.game->speaks(Protocol::File))
        return Interface::Line;
    const TrialSetup trial(context);
    if (writesMoveFile(program, trial.firstSeat(), trial.firstQuestion()))
        return Interface::File;
    // One that speaks neither is tried as what its author seems to have meant, so that the finding makes
    // sense.
    const auto namesFiles = [](const BotFile& file) {
        const QByteArray text = QByteArray(file.content).replace('\0', "");
        return text.contains("input.txt") || text.contains("move.txt") || file.path.endsWith(".jar");
    };
    return saysReady(program, trial.firstSeat()) || std::ranges::none_of(program.files, namesFiles)
               ? Interface::Line
               : Interface::File;
}

class ProgramInterface : public BotInterface {
public:
    explicit ProgramInterface(Interface kind) : m_kind(kind) {}

    Interface kind() const override { return m_kind; }

    bool recognises(const BotFile& file, const Game& game) const override {
        // Its functions may be misnamed, and its author is then told which is missing.
        if (game.speaks(Protocol::Call))
            return m_kind == Interface::Untried && callInterfaceOf(file) != Interface::None &&
                   !file.path.endsWith("__init__.py");
        const Language* language = m_kind == Interface::Untried ? languageOf(file) : nullptr;
        return language && language->starts(file);
    }

    Build build(const BotSource& source, const BuildContext& context) const override {
        const Game& game = *context.rules.game;
        if (m_kind == Interface::File && !game.speaks(Protocol::File))
            return Build::refused(
                {"no-bot-found", Status::Rejected,
                 Text::deferred("%1 cannot be played with input.txt and move.txt.").arg(game.deferredTitle()),
                 manifestName});
        try {
            Program program = buildProgram(source, context);
            requireWorking(program.command.first(), context.builder);
            // These use no such library, and more variables would move their stacks, which can change a move.
            if (program.command.first() != nativeProgram)
                program = withStartupFiles(std::move(program));
            Build build;
            build.interface = m_kind == Interface::Untried ? interfaceSpokenBy(program, context) : m_kind;
            if (game.speaks(Protocol::Driven))
                build.bot = drivenBot(std::move(program));
            else if (game.speaks(Protocol::Raw))
                build.bot = rawBot(std::move(program));
            else
                build.bot = build.interface == Interface::File ? fileBot(std::move(program))
                                                               : lineBot(std::move(program));
            return build;
        } catch (const BuildFailure& failure) {
            return Build::refused(failure.finding);
        }
    }

private:
    Interface m_kind;
};

} // namespace

std::vector<const BotInterface*> programInterfaces() {
    static const ProgramInterface untried(Interface::Untried);
    static const ProgramInterface file(Interface::File);
    static const ProgramInterface line(Interface::Line);
    return {&untried, &file, &line};
}

} // namespace ringside
