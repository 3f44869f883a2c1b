#include "bots/lab/LabInterface.h"

#include "bots/c/CBuild.h"
#include "bots/lab/LabBot.h"
#include "bots/lab/Overrides.h"
#include "core/Names.h"
#include "core/Text.h"
#include "core/source/CSource.h"
#include "games/rps/RpsGame.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <array>

namespace ringside {
namespace {

/// Where the student's file stands in the program that is built.
enum class Placement : std::uint8_t {
    InsideFunction, ///< As the course's own runner does it, after its five headers.
    Alone,          ///< As later years do it.
    AfterHeaders,   ///< For a file that mixes the two styles.
    AfterCHeaders,  ///< The same, for one with its own copy of the types.
};

constexpr auto standardHeaders =
    "#include <stdio.h>\n#include <stdlib.h>\n#include <stdbool.h>\n#include <time.h>\n";
constexpr auto hostDeclarations = "#include \"ringside_eval_round.h\"\n"
                                  "void ringside_register(void* function, const char* name);\n"
                                  "void ringside_play(void* unused);\n";
// Outside a function, a call can only be made from a constructor.
constexpr auto registrationAtFileScope =
    "#define RINGSIDE_JOIN(a, b) a##b\n"
    "#define RINGSIDE_REGISTER(id, function, name) __attribute__((constructor)) static void "
    "RINGSIDE_JOIN(ringside_registration_, id)(void) { ringside_register(function, name); }\n"
    "#define register_player(function, name) RINGSIDE_REGISTER(__COUNTER__, function, name)\n";

/// The function that plays if the file registers none: the one named like the file, or else the last.
QString playerFunction(const QStringList& players, const QString& path) {
    const QString expected = QFileInfo(path).baseName();
    return players.contains(expected) || players.isEmpty() ? players.value(players.indexOf(expected))
                                                           : players.last();
}

/// The functions player_… that can play, going by what gcc wrote for -aux-info: those with the course's three
/// parameters, or else those that at least return a move.
QStringList compiledPlayers(const QByteArray& prototypes) {
    static const QRegularExpression definition(
        R"(^/\* .*:[NO]F \*/ \w+ (?!void |double |float )[^(*\n]*\b(player_\w+) \(([^;\n]*)\);)",
        QRegularExpression::MultilineOption);
    QStringList exact;
    QStringList others;
    for (const QRegularExpressionMatch& match : definition.globalMatch(QString::fromUtf8(prototypes)))
        (match.captured(2).count(u',') == 2 && match.captured(2).count(u'*') == 2 ? exact : others)
            << match.captured(1);
    return exact.isEmpty() ? others : exact;
}

QByteArray wrapperFor(Placement placement, const BotFile& file, const QString& function) {
    const QByteArray name = file.path.toUtf8();
    // What follows the file is blamed on its last line, which is where a missing brace shows.
    const QByteArray inclusion = "#include \"" + name + "\"\n#line " +
                                 QByteArray::number(file.content.trimmed().count('\n') + 1) + " \"" + name +
                                 "\"\n";
    const QByteArray registration =
        function.isEmpty() ? "" : "ringside_register(" + function.toUtf8() + ", \"\"); ";
    const QByteArray play = registration + "ringside_play(0); ";

    QByteArray wrapper = hostDeclarations;
    if (placement == Placement::InsideFunction || placement == Placement::AfterHeaders)
        wrapper += "#include \"rps.h\"\n";
    if (placement != Placement::Alone)
        wrapper += standardHeaders;
    // The cleanup plays a file that ends with a `return`.
    if (placement == Placement::InsideFunction) {
        return wrapper +
               "int ringside_enter(int argc, char** argv) {\n"
               "int ringside_return __attribute__((cleanup(ringside_play))); {\n" +
               inclusion + "; " + play + "} }\n";
    }
    if (!function.isEmpty())
        wrapper += "#define register_player ringside_unused_register_player\n";
    else
        wrapper += registrationAtFileScope;
    return wrapper + "#define main ringside_unused_main\n" + inclusion +
           "int ringside_enter(int argc, char** argv) { " + play + "}\n";
}

class LabInterface : public BotInterface {
public:
    Interface kind() const override { return Interface::Lab; }

    bool isCFunction() const override { return true; }
    bool suits(const Game& game) const override { return &game == &rps::game(); }

    bool recognises(const BotFile& file, const Game& game) const override {
        if (!suits(game) || !isCFile(file.path))
            return false;
        const CSource code(file.content);
        // By its name alone, since one that is too broken to read, or empty, is owed the compiler's message.
        if (QFileInfo(file.path).fileName().startsWith("player_") && !code.mentions("main"))
            return true;
        const QStringList defined = code.definedFunctions();
        // A whole program may have a function with such a name too.
        const bool isForLab = code.mentions("register_player") ||
                              defined.contains(QFileInfo(file.path).baseName()) ||
                              (code.localIncludes().contains("rps.h") &&
                               std::ranges::any_of(defined, [&](const QString& function) {
                                   return function.startsWith("player_") && code.returns(function, "rps");
                               }));
        const bool isProgram =
            code.isLineBot() || (code.mentions("main") && !code.mentions("rps") && !code.mentions("Rock"));
        if (isProgram && !isForLab)
            return false;
        const QStringList registered = code.firstArgumentsOf("register_player");
        // The course's own runner defines or calls register_player too, and may hold the stock players.
        const bool isRunner = defined.contains("main") || defined.contains("register_player");
        const bool isRegistry =
            defined.contains("register_player") && !QFileInfo(file.path).fileName().startsWith("player_");
        return (!isRunner && !registered.isEmpty()) ||
               std::ranges::any_of(defined, [&](const QString& function) {
                   return (function.startsWith("player_") || registered.contains(function)) &&
                          !(isRunner && isStockPlayer(function)) &&
                          (!isRegistry || code.returns(function, "rps"));
               });
    }

    Build build(const BotSource& source, const BuildContext& context) const override {
        const CBuild cBuild(source, context, {"rps.h", "ringside_eval_round.h"},
                            {"ringside_lab.c", "ringside_lanes.c", "ringside_lane_store.c", "ringside_heap.c",
                             "ringside_stock.c"});
        const CSource code(cBuild.entry().content);
        const bool registers =
            code.mentions("register_player") && !code.definedFunctions().contains("register_player");
        const auto compile = [&](const QString& function) {
            using enum Placement;
            constexpr std::array registeredOrder{InsideFunction, AfterHeaders, Alone, AfterCHeaders};
            constexpr std::array unregisteredOrder{Alone, AfterHeaders, InsideFunction, AfterCHeaders};
            QByteArrayList wrappers;
            for (const Placement placement : registers ? registeredOrder : unregisteredOrder)
                wrappers << wrapperFor(placement, cBuild.entry(), function);
            return cBuild.compileFirst(wrappers, {"-aux-info", "out/prototypes"});
        };
        const QString likely =
            registers ? QString()
                      : playerFunction(code.definedFunctions().filter(QRegularExpression("^player_")),
                                       source.entry);
        BuildResult result = compile(likely);
        const QByteArray prototypes = takeOutput(result, "prototypes");
        // The compiler has the last word on which function is a player.
        if (const QString function = playerFunction(compiledPlayers(prototypes), source.entry);
            result.succeeded() && !likely.isEmpty() && function != likely) {
            result = compile(function);
            takeOutput(result, "prototypes");
        }
        if (!result.succeeded())
            return Build::refused(cBuild.failure(result));
        const std::vector<Finding> overrides = overrideFindings(prototypes);
        Build build = named(cBuild.finish(result, labBot, noPlayerMessage()), source);
        build.findings.insert(build.findings.begin(), overrides.begin(), overrides.end());
        return build;
    }

private:
    static Message noPlayerMessage() {
        return Text::deferred(
            "No bot was found. The file needs a function rps player_ID(int round, rps *myhist, rps "
            "*opphist), and may name it with register_player(player_ID, \"ID\");");
    }

    static Build named(Build build, const BotSource& source) {
        if (build.name.isEmpty() && QFileInfo(source.entry).fileName().startsWith("player_"))
            build.name = nameAfterFile(source.entry);
        return build;
    }
};

} // namespace

const BotInterface& labInterface() {
    static const LabInterface instance;
    return instance;
}

bool isStockPlayer(const QString& name) {
    return QStringList{"player_random", "player_rock", "player_paper", "player_scissors"}.contains(name);
}

} // namespace ringside
