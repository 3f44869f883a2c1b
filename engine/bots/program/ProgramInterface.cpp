#include "bots/program/ProgramInterface.h"

#include "bots/program/ProgramBots.h"
#include "core/Text.h"
#include "core/source/Manifest.h"
#include "match/trial/Trial.h"
#include "toolchain/languages/Language.h"
#include "toolchain/languages/Startup.h"

#include <QDir>

namespace ringside {
namespace {

Program buildProgram(BotSource source, const BuildContext& context) {
    const Manifest manifest(source.files);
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
            throw BuildFailure({"no-bot-found", Status::Rejected,
                                Text::tr("bot.json runs %1, and the bot has no such file.").arg(program),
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
             Text::tr("It is not clear which program to start. Give bot.json a \"run\" command."),
             manifestName});
    return language->build(source, context);
}

QString interfaceSpokenBy(const Program& program, const BuildContext& context) {
    if (!context.rules.game->playsThroughFiles())
        return "line";
    const Trial trial(context);
    if (writesMoveFile(program, trial.firstSeat(), trial.firstQuestion()))
        return "file";
    // One that speaks neither is tried as what its author seems to have meant, so that the finding makes
    // sense.
    const auto namesFiles = [](const BotFile& file) {
        const QByteArray text = QByteArray(file.content).replace('\0', "");
        return text.contains("input.txt") || text.contains("move.txt") || file.path.endsWith(".jar");
    };
    return saysReady(program, trial.firstSeat()) || std::ranges::none_of(program.files, namesFiles) ? "line"
                                                                                                    : "file";
}

class ProgramInterface : public BotInterface {
public:
    explicit ProgramInterface(QString interface) : m_interface(std::move(interface)) {}

    QString name() const override { return m_interface; }

    bool recognises(const BotFile& file, const Game& /*game*/) const override {
        const Language* language = m_interface == untriedInterface ? languageOf(file) : nullptr;
        return language && language->starts(file);
    }

    Build build(const BotSource& source, const BuildContext& context) const override {
        const Game& game = *context.rules.game;
        if (m_interface == u"file" && !game.playsThroughFiles())
            return Build::refused({"no-bot-found", Status::Rejected,
                                   Text::tr("%1 cannot be played through files.").arg(game.title()),
                                   manifestName});
        try {
            Program program = buildProgram(source, context);
            requireWorking(program.command.first(), context.builder);
            // These use no such library, and more variables would move their stacks, which can change a move.
            if (program.command.first() != nativeProgram)
                program = withStartupFiles(std::move(program));
            Build build;
            build.interface =
                m_interface == untriedInterface ? interfaceSpokenBy(program, context) : m_interface;
            build.bot =
                build.interface == u"file" ? fileBot(std::move(program)) : lineBot(std::move(program));
            return build;
        } catch (const BuildFailure& failure) {
            return Build::refused(failure.finding);
        }
    }

private:
    QString m_interface;
};

} // namespace

std::vector<const BotInterface*> programInterfaces() {
    static const ProgramInterface untried(untriedInterface);
    static const ProgramInterface file("file");
    static const ProgramInterface line("line");
    return {&untried, &file, &line};
}

} // namespace ringside
