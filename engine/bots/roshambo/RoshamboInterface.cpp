#include "bots/roshambo/RoshamboInterface.h"

#include "bots/c/CBuild.h"
#include "bots/lab/LabBot.h"
#include "core/Text.h"
#include "core/source/CSource.h"
#include "games/rps/RpsGame.h"

#include <QRegularExpression>

namespace ringside {
namespace {

using ProvidedNames = std::map<QString, QByteArray>;

/// No macros, so that a file's own macros and local variables of these names simply take their place.
ProvidedNames providedNamesFor(const QByteArray& rounds) {
    return {{"rock", "enum { rock = 0 };"},
            {"paper", "enum { paper = 1 };"},
            {"scissors", "enum { scissors = 2 };"},
            {"trials", "enum { trials = " + rounds + " };"},
            {"maxrandom", "static const double maxrandom = 2147483648.0;"},
            {"my_history", "extern int my_history[" + rounds + " + 1];"},
            {"opp_history", "extern int opp_history[" + rounds + " + 1];"},
            {"flip_biased_coin", "int flip_biased_coin(double);"},
            {"biased_roshambo", "int biased_roshambo(double, double);"}};
}

/// Drops those that the compiler has found the file to have itself. False if there are none.
bool dropClashes(ProvidedNames& providedNames, const QString& messages) {
    return std::erase_if(providedNames, [&](const ProvidedNames::value_type& provision) {
               return messages.contains(QRegularExpression(R"(: error: .*\b)" + provision.first + R"(\b)"));
           }) > 0;
}

QByteArrayList roshamboWrappers(const BotFile& file, const QString& function,
                                const ProvidedNames& providedNames, const QByteArray& rounds) {
    const QByteArray name = file.path.toUtf8();
    QByteArray body = "void ringside_play_roshambo(void* function, void* own, void* other);\n";
    for (const auto& [provided, declaration] : providedNames)
        body += declaration + '\n';
    body += "#define main ringside_unused_main\n#include \"" + name + "\"\n#line " +
            QByteArray::number(file.content.trimmed().count('\n') + 1) + " \"" + name + "\"\n" +
            "_Static_assert(__builtin_constant_p(trials) ? trials >= " + rounds +
            " : 1, \"this file is written for fewer rounds than " + rounds + "\"); " +
            "void ringside_enter(void) { ringside_play_roshambo(" + function.toUtf8() +
            ", my_history, opp_history); }\n";
    // As it is; with the headers that the competition's own file gave it; and with newer libraries' names
    // hidden.
    const QByteArray headers = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include "
                               "<math.h>\n#include <time.h>\n";
    return {body, headers + body, "#define __STRICT_ANSI__ 1\n" + body};
}

class RoshamboInterface : public BotInterface {
public:
    Interface kind() const override { return Interface::Roshambo; }

    bool isCFunction() const override { return true; }
    bool suits(const Game& game) const override { return &game == &rps::game(); }

    bool recognises(const BotFile& file, const Game& game) const override {
        if (!suits(game) || !isCFile(file.path))
            return false;
        const CSource code(file.content);
        // A `line` bot may have variables of those names.
        return (code.mentions("my_history") || code.mentions("opp_history")) &&
               !(code.mentions("main") && (code.isLineBot() || likelyRoshamboBots(file).isEmpty()));
    }

    Build build(const BotSource& source, const BuildContext& context) const override {
        const CBuild cBuild(
            source, context, {},
            {"ringside_roshambo.c", "ringside_lanes.c", "ringside_lane_store.c", "ringside_heap.c"});
        const QStringList likely =
            source.function.isEmpty() ? likelyRoshamboBots(cBuild.entry()) : QStringList();
        const Message noBot = Text::deferred(
            "No bot was found. The file needs a function int NAME(void) that returns its move.");
        if (source.function.isEmpty() && likely.isEmpty())
            return Build::refused({"no-bot-found", Status::Rejected, noBot, source.entry});
        const QString function = source.function.isEmpty() ? likely.last() : source.function;
        const QByteArray rounds = context.rules.settings.text("rounds").toUtf8();
        ProvidedNames providedNames = providedNamesFor(rounds);
        BuildResult result;
        // Unused functions are dropped, since a table of players may name some that are in other files.
        do
            result = cBuild.compileFirst(roshamboWrappers(cBuild.entry(), function, providedNames, rounds),
                                         {"-fgnu89-inline", "-ffunction-sections"}, {"-Wl,--gc-sections"});
        while (!result.succeeded() && dropClashes(providedNames, result.messages));
        return result.succeeded() ? cBuild.finish(result, labBot, noBot)
                                  : Build::refused(cBuild.failure(result));
    }
};

} // namespace

const BotInterface& roshamboInterface() {
    static const RoshamboInterface instance;
    return instance;
}

std::vector<RoshamboFunction> roshamboFunctions(const BotFile& file) {
    const CSource code(file.content, CSource::Undefined::Dropped);
    QStringList names = code.plainIntFunctions();
    names.removeAll("main");
    const CSource::References references = code.references();
    const auto usesOf = [&](const QString& name) { return references.values(name); };
    const auto isCall = [](const CSource::Use& use) { return use.isCall; };
    // A bot may have a table of its own strategies, so the players' is one that no bot reaches.
    QSet<QString> ofBots;
    for (const QString& name : names) {
        if (usesOf(name).isEmpty() || !std::ranges::all_of(usesOf(name), isCall) ||
            name.endsWith("bot", Qt::CaseInsensitive))
            ofBots << name;
    }
    for (qsizetype before = 0; std::exchange(before, ofBots.size()) != ofBots.size();) {
        for (auto use = references.begin(); use != references.end(); ++use) {
            if (ofBots.contains(use->within))
                ofBots << use.key();
        }
    }
    const auto listsIt = [&](const CSource::Use& use) { return !use.isCall && !ofBots.contains(use.within); };
    const auto isPartOfAnother = [&](const CSource::Use& use) {
        return use.isCall ? use.within != u"main" : ofBots.contains(use.within);
    };
    QStringList listed = names;
    listed.removeIf([&](const QString& name) { return std::ranges::none_of(usesOf(name), listsIt); });
    std::vector<RoshamboFunction> functions;
    for (const QString& name : names) {
        const bool isPlayer =
            listed.size() > 1 ? listed.contains(name) : std::ranges::none_of(usesOf(name), isPartOfAnother);
        functions.push_back({name, isPlayer || name.endsWith("bot", Qt::CaseInsensitive)});
    }
    return functions;
}

QStringList likelyRoshamboBots(const BotFile& file) {
    QStringList names;
    for (const RoshamboFunction& function : roshamboFunctions(file)) {
        if (function.looksLikeBot)
            names << function.name;
    }
    return names;
}

} // namespace ringside
