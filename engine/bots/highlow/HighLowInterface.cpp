#include "bots/highlow/HighLowInterface.h"

#include "bots/c/CBuild.h"
#include "bots/c/CHost.h"
#include "core/Text.h"
#include "core/source/CSource.h"
#include "games/highlow/HighLowGame.h"

namespace ringside {
namespace {

/// The bot's other C files, but for those that it includes and those that are programs of their own.
QStringList helperSources(const BotSource& source, const CSource& entry) {
    QStringList helpers;
    for (const BotFile& file : source.files) {
        if (file.path.endsWith(".c") && file.path != source.entry &&
            !entry.localIncludes().contains(file.path) &&
            !CSource(file.content).definedFunctions().contains("main"))
            helpers << "./" + file.path;
    }
    return helpers;
}

class HighLowInterface : public BotInterface {
public:
    Interface kind() const override { return Interface::HighLow; }

    bool isCFunction() const override { return true; }
    bool suits(const Game& game) const override { return &game == &highlow::game(); }

    bool recognises(const BotFile& file, const Game& game) const override {
        if (!suits(game) || !isCFile(file.path))
            return false;
        const CSource code(file.content);
        // A runner that only calls new_player() is no bot.
        return (code.definedFunctions().contains("new_player") &&
                (!code.isLineBot() || file.content.contains("gamePlayers.h"))) ||
               (code.mentions("new_player") && !code.mentions("main"));
    }

    Build build(const BotSource& source, const BuildContext& context) const override {
        const CBuild cBuild(source, context, {"gamePlayers.h"}, {"ringside_highlow.c"});
        const QStringList helpers = helperSources(source, CSource(cBuild.entry().content));
        const QByteArray alone =
            "#define main ringside_unused_main\n#include \"" + cBuild.entry().path.toUtf8() + "\"\n";
        const QByteArray afterHeaders =
            "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include \"gamePlayers.h\"\n" +
            alone;
        const BuildResult result = cBuild.compileFirst({alone, afterHeaders}, {}, helpers);
        if (!result.succeeded())
            return Build::refused(cBuild.failure(result));
        return cBuild.finish(
            result,
            [](Program program, const BatchFit& /*fit*/) {
                return std::make_shared<ProgramBot<CHostPlayer>>(std::move(program));
            },
            Text::deferred("new_player() must return a player with a play_function and a choose_function."));
    }
};

} // namespace

const BotInterface& highLowInterface() {
    static const HighLowInterface instance;
    return instance;
}

} // namespace ringside
