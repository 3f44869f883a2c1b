#include "entrants/LabRecipe.h"

#include "bots/LabBot.h"
#include "core/Text.h"
#include "entrants/CBuild.h"
#include "entrants/CSource.h"
#include "entrants/Discovery.h"
#include "entrants/checks/Overrides.h"
#include "games/rps/RpsGame.h"

#include <QFileInfo>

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

/// The function that plays if the file registers none: the one named like the file, or else its last.
QString playerFunction(const CSource& code, const QString& path) {
    QStringList players = code.definedFunctions();
    players.removeIf([](const QString& function) { return !function.startsWith("player_"); });
    if (players.isEmpty())
        return {};
    const QString expected = QFileInfo(path).baseName();
    return players.contains(expected) ? expected : players.last();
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

class LabRecipe : public Recipe {
public:
    QString name() const override { return "lab"; }

    bool recognises(const BotFile& file, const Game& game) const override {
        if (&game != &rps::game() || !isCFile(file.path))
            return false;
        const CSource code(file.content);
        // By its name alone, since one that is too broken to read, or empty, is owed the compiler's message.
        if (QFileInfo(file.path).fileName().startsWith("player_") && !code.mentions("main"))
            return true;
        const QStringList defined = code.definedFunctions();
        const QStringList registered = code.firstArgumentsOf("register_player");
        // The course's own runner defines or calls register_player too, and may hold the stock players.
        const bool isRunner = defined.contains("main") || defined.contains("register_player");
        return (!isRunner && !registered.isEmpty()) ||
               std::ranges::any_of(defined, [&](const QString& function) {
                   return (function.startsWith("player_") || registered.contains(function)) &&
                          !(isRunner && isStockPlayer(function));
               });
    }

    Build build(const BotSource& source, const BuildContext& context) const override {
        const CBuild builder(source, context, {"rps.h", "ringside_eval_round.h"},
                             {"ringside_lab.c", "ringside_lanes.c", "ringside_stock.c"});
        const CSource code(builder.entry().content);
        const bool registers =
            code.mentions("register_player") && !code.definedFunctions().contains("register_player");
        const QString function = registers ? QString() : playerFunction(code, source.entry);

        using enum Placement;
        constexpr std::array registeredOrder{InsideFunction, AfterHeaders, Alone, AfterCHeaders};
        constexpr std::array unregisteredOrder{Alone, AfterHeaders, InsideFunction, AfterCHeaders};
        QByteArrayList wrappers;
        for (const Placement placement : registers ? registeredOrder : unregisteredOrder)
            wrappers << wrapperFor(placement, builder.entry(), function);
        BuildResult result = builder.compileFirst(wrappers, {"-aux-info", "out/prototypes"});
        if (!result.succeeded())
            return Build::refused(builder.failure(result));
        const std::vector<Finding> overrides = overrideFindings(takeOutput(result, "prototypes"));
        Build build = named(builder.finish(result, labBot, noPlayerMessage()), source);
        build.findings.insert(build.findings.begin(), overrides.begin(), overrides.end());
        return build;
    }

private:
    static QString noPlayerMessage() {
        return Text::tr(
            "No player was found. The file needs a function rps player_ID(int round, rps *myhist, "
            "rps *opphist), and may name it with register_player(player_ID, \"ID\");");
    }

    static Build named(Build build, const BotSource& source) {
        if (build.name.isEmpty() && QFileInfo(source.entry).fileName().startsWith("player_"))
            build.name = nameAfterFile(source.entry);
        return build;
    }
};

} // namespace

const Recipe& labRecipe() {
    static const LabRecipe instance;
    return instance;
}

bool isStockPlayer(const QString& name) {
    return QStringList{"player_random", "player_rock", "player_paper", "player_scissors"}.contains(name);
}

} // namespace ringside
