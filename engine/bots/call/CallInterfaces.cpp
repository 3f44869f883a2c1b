#include "bots/call/CallInterfaces.h"

#include "bots/Recogniser.h"
#include "bots/call/CalledBots.h"
#include "bots/program/ProgramBots.h"
#include "core/Encoding.h"
#include "core/PathHints.h"
#include "core/Text.h"
#include "toolchain/BuildSteps.h"
#include "toolchain/ToolCheck.h"
#include "toolchain/languages/Java.h"
#include "toolchain/languages/Python.h"

#include <QRegularExpression>

namespace ringside {

namespace {

QStringList capturedIn(const BotFile& file, const QRegularExpression& pattern) {
    static const QRegularExpression gap(R"([\s,()]+)");
    QStringList names;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(decodeText(file.content)))
        names += match.captured(1).split(gap, Qt::SkipEmptyParts);
    return names;
}

/// The text that the bot's main file last gives to `variable`, where that stands in quotes.
QString ownName(const BotSource& source, const QString& variable) {
    const QRegularExpression assignment(
        R"((*ANYCRLF)(?m)^[ \t]*(?:\w+[ \t]+)*(?:self\.)?)" + QRegularExpression::escape(variable) +
        R"([ \t]*(?::[ \t]*\w+[ \t]*)?=[ \t]*("|')((?:\\.|(?!\1)[^\\\r\n])*+)\1)");
    QString name;
    for (const QRegularExpressionMatch& match :
         assignment.globalMatch(variable.isEmpty() ? QString() : decodeText(source.entryFile()->content)))
        name = match.captured(2).remove(u'\\');
    return name;
}

class CallInterface : public BotInterface {
public:
    Build build(const BotSource& source, const BuildContext& context) const final {
        if (!source.entryFile() || callInterfaceOf(*source.entryFile()) != kind())
            return Build::refused(
                {"no-bot-found", Status::Rejected,
                 Text::deferred(
                     "This game calls a bot's functions, so the bot must be Python or Java source code."),
                 source.entry});
        try {
            return {buildCalled(source, context), ownName(source, context.rules.game->nameVariable()), {}};
        } catch (const BuildFailure& failure) {
            return Build::refused(failure.finding);
        }
    }

protected:
    virtual BotPointer buildCalled(const BotSource& source, const BuildContext& context) const = 0;
};

class PythonInterface : public CallInterface {
public:
    Interface kind() const override { return Interface::Python; }
    bool suits(const Game& game) const override {
        return game.speaks(Protocol::Call) || !game.calledNames().isEmpty();
    }

    bool recognises(const BotFile& file, const Game& game) const override {
        static const QRegularExpression function(R"((*ANYCRLF)(?m)^def[ \t]+(\w+))");
        static const QRegularExpression definition(
            R"((*ANYCRLF)(?m)^(?|(?:def|class)[ \t]+(\w+)|(\w+)[ \t]*=))");
        static const QRegularExpression imported(
            R"((*ANYCRLF)(?m)^from[ \t]+[\w.]+[ \t]+import[ \t]+(\([^)]*|.*))");
        if (!suits(game) || callInterfaceOf(file) != kind())
            return false;
        const QStringList called = game.calledNames();
        if (!game.speaks(Protocol::Call)) {
            const QStringList defined = capturedIn(file, function);
            return std::ranges::all_of(called, [&](const QString& name) { return defined.contains(name); }) &&
                   !speaksProtocolOf(game, file);
        }
        // A package passes on what its modules define.
        const QStringList defined =
            capturedIn(file, definition) +
            (fileNameOf(file.path) == u"__init__.py" ? capturedIn(file, imported) : QStringList());
        return defined.contains("*") ||
               std::ranges::any_of(called, [&](const QString& name) { return defined.contains(name); });
    }

protected:
    BotPointer buildCalled(const BotSource& source, const BuildContext& context) const override {
        return context.rules.game->speaks(Protocol::Call)
                   ? pythonModuleBot(buildPythonModule(source, context, "ringside_bot.py"))
                   : lineBot(buildPythonModule(source, context, "ringside_functions.py"));
    }
};

class JavaInterface : public CallInterface {
public:
    Interface kind() const override { return Interface::Java; }
    bool suits(const Game& game) const override { return game.speaks(Protocol::Call); }

    bool recognises(const BotFile& file, const Game& game) const override {
        static const QRegularExpression definition(
            R"((?|\bclass\s+(\w+)|[\w>\]]\s+(\w+)\s*\([^;{}()]*\)[\w\s,.]*\{))");
        if (!suits(game) || callInterfaceOf(file) != kind() || file.content.contains("abstract class"))
            return false;
        const QStringList defined = capturedIn(file, definition);
        return std::ranges::any_of(game.calledNames(),
                                   [&](const QString& name) { return defined.contains(name); });
    }

protected:
    BotPointer buildCalled(const BotSource& source, const BuildContext& context) const override {
        requireWorking("java", context.builder);
        return javaClassBot(buildJavaClass(source, context));
    }
};

} // namespace

const BotInterface& pythonInterface() {
    static const PythonInterface instance;
    return instance;
}

const BotInterface& javaInterface() {
    static const JavaInterface instance;
    return instance;
}

Interface callInterfaceOf(const BotFile& file) {
    if (file.path.endsWith(".py", Qt::CaseInsensitive))
        return Interface::Python;
    return file.path.endsWith(".java") ? Interface::Java : Interface::None;
}

} // namespace ringside
