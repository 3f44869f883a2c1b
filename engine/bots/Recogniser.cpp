#include "bots/Recogniser.h"

#include "bots/BotInterface.h"
#include "bots/SupportFiles.h"
#include "bots/lab/LabInterface.h"
#include "core/Encoding.h"
#include "core/PathHints.h"
#include "toolchain/languages/Language.h"

#include <QRegularExpression>

namespace ringside {

namespace {

bool hasProtocolWords(const Game& game, const BotFile& file, bool isCompiled) {
    static const QRegularExpression readsInput(
        R"(stdin|fmt\.Scan|\binput\s*\(|read_?line|scanf|getchar|fgets|\bcin\b|System\.in\b|readFileSync\(\s*0|\bread\s+[-\w])",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression saysReady(R"((["'`]|\becho\s)\s*ready\b)",
                                              QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression opensFile(
        R"(\bf?open\s*\(|fstream|\bFiles?\b|File(Reader|InputStream)|[rR]ead_?(File|text|to_string)|os\.Open)");
    if (game.speaks(Protocol::Call))
        return false;
    if (game.speaks(Protocol::Driven) && !isCompiled && decodeText(file.content).contains(opensFile))
        return true;
    if (isCompiled) {
        // A .NET program's texts are in UTF-16, and a jar's are compressed.
        const QByteArray bytes = QByteArray(file.content).replace('\0', "").replace("already", "");
        return game.speaks(Protocol::Raw) || bytes.startsWith("PK") || bytes.contains("ready") ||
               bytes.contains("move.txt");
    }
    const QString text = decodeText(file.content);
    return game.speaks(Protocol::Raw)
               ? text.contains(readsInput)
               : text.contains(saysReady) || (game.speaks(Protocol::File) && text.contains("move.txt"));
}

bool doesMoreThanDefine(const BotFile& file, const QString& language) {
    static const QRegularExpression pythonStatement(
        R"((*ANYCRLF)^((if|for|while|with|try)\b|[\w.]+\(|\w[^#\r\n]*\binput\())",
        QRegularExpression::MultilineOption);
    static const QRegularExpression moduleExport(R"((*ANYCRLF)\bmodule\.exports\b|^export\s)",
                                                 QRegularExpression::MultilineOption);
    const QString text = decodeText(file.content);
    if (language == u"Python")
        return text.contains(pythonStatement);
    return language != u"JavaScript" || !text.contains(moduleExport) || text.contains("require.main");
}

FileKind kindOfFile(const BotFile& file, const Game& game) {
    FileKind kind;
    if (const Language* language = languageOf(file)) {
        kind.language = language->name;
        kind.isCompiled = language->isCompiled;
        kind.layout = language->layout;
        kind.package = language->packageOf ? language->packageOf(file) : QStringList();
    }
    const auto interface = std::ranges::find_if(
        allInterfaces(), [&](const BotInterface* known) { return known->recognises(file, game); });
    kind.interface = interface == allInterfaces().end() ? Interface::None : (*interface)->kind();
    kind.speaksProtocol = hasProtocolWords(game, file, kind.isCompiled);
    kind.runsByItself =
        kind.isCompiled || kind.interface == Interface::Python || doesMoreThanDefine(file, kind.language);
    kind.hasStockName = isStockPlayer(stemOf(file.path));
    return kind;
}

/// Where the course's main starts every bot, a bot is source in the same language with no main of its own.
void applyCourseMain(FileKind& kind, const BotFile& file, const BotFiles& support) {
    const auto isInLanguage = [&](const BotFile& given) {
        return languageOf(given) && languageOf(given)->name == kind.language;
    };
    if (std::ranges::count(support, manifestName, &BotFile::path) == 0 || kind.language.isEmpty() ||
        kind.isCompiled)
        return;
    const bool hasMain = !kind.layout.compilationGroup.isEmpty() && languageOf(file)->starts(file);
    kind.interface = Interface::Untried;
    kind.needsCourseMain =
        !hasMain && (std::ranges::any_of(support, isInLanguage) || std::ranges::none_of(support, languageOf));
    kind.speaksProtocol = kind.runsByItself = kind.needsCourseMain;
}

} // namespace

BotRecogniser recogniserFor(const Game& game, const BotFiles& support) {
    const auto kindOf = [game = game.shared_from_this(), support](const BotFile& file, const QString& path) {
        FileKind kind = kindOfFile(file, *game);
        applyCourseMain(kind, file, support);
        if (isReplacedBySupport(path, support)) {
            kind.interface = Interface::None;
            kind.speaksProtocol = false;
        }
        return kind;
    };
    return {[](const BotFile& file) { return languageOf(file) != nullptr; }, kindOf};
}

bool speaksProtocolOf(const Game& game, const BotFile& file) {
    return languageOf(file) && hasProtocolWords(game, file, languageOf(file)->isCompiled);
}

} // namespace ringside
