#include "bots/program/UnseededRandomCheck.h"

#include "core/Encoding.h"
#include "core/source/Tokenizer.h"
#include "toolchain/languages/Language.h"

#include <QRegularExpression>

namespace ringside::unseeded {
namespace {

constexpr auto clockWords =
    R"(\b(time(_ns)?|clock|now|perf_counter(_ns)?|monotonic(_ns)?|currentTimeMillis|nanoTime|getTime)\s*\(|)"
    R"(\btv_[un]?sec\b|\b(DateTime|TickCount)\b)";

/// Its groups are the call's start and its arguments.
QRegularExpression seedingCall(const QString& callee) {
    return QRegularExpression(R"((\b(?:)" + callee + R"()\s*[({])((?:[^(){};]++|\((?2)\))*+)(?=[)}]))");
}

const QRegularExpression& anySeedingCall() {
    static const QRegularExpression call =
        seedingCall(R"(srand(?:om|48)?|seed|setSeed|(?:Splittable)?Random(?:State)?|default_rng|)"
                    R"((?:mt19937(?:_64)?|default_random_engine|minstd_rand0?)(?:\s+\w+)?)");
    return call;
}

bool readsClock(const QString& text) {
    static const QRegularExpression clock(clockWords);
    return text.contains(clock);
}

QString languageNameOf(const BotFile& file) {
    const Language* language = languageOf(file);
    if (language)
        return language->isCompiled ? QString() : language->name;
    return file.path.endsWith(".h") || file.path.endsWith(".hpp") ? "C" : QString();
}

QString codeOf(const BotFile& file) {
    return QString::fromLatin1(compilableText(file.content));
}

/// Keeps the lines where they are. Python's long strings count as comments.
QString withoutComments(const QString& code, bool isPython) {
    QString rest = code;
    std::ranges::replace_if(rest, [](QChar letter) { return letter != u'\n'; }, QChar(u' '));
    for (const QStringView token : tokenize(code, isPython ? Syntax::Python : Syntax::LikeC)) {
        if (!isPython || !(token.startsWith(uR"(""")") || token.startsWith(u"'''")))
            std::ranges::copy(token, rest.begin() + (token.constData() - code.constData()));
    }
    return rest;
}

/// True too of a bot whose source cannot be read, and of a script, which may start anything.
bool mayMention(const BotSource& source, const QRegularExpression& words) {
    const BotFile* entry = source.entryFile();
    return !entry || languageNameOf(*entry).isEmpty() || languageNameOf(*entry) == u"Script" ||
           std::ranges::any_of(source.files, [&](const BotFile& file) {
               return !languageNameOf(file).isEmpty() && codeOf(file).contains(words);
           });
}

QString withClockSeedsReplaced(const QString& code, const QString& seed) {
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& call : anySeedingCall().globalMatch(code)) {
        if (readsClock(call.captured(2))) {
            result += code.sliced(copied, call.capturedStart(2) - copied) + seed;
            copied = call.capturedEnd(2);
        }
    }
    return result + code.sliced(copied);
}

constexpr auto nativeSeeds = R"(#ifndef RINGSIDE_SEEDS
#define RINGSIDE_SEEDS
#include <stdlib.h>
static unsigned ringside_seed(void) {
    static unsigned count;
    return atoi(getenv("RINGSIDE_SEED")) + 2654435761u * ++count;
}
#ifdef __cplusplus
#include <random>
struct RingsideDevice : std::mt19937 { RingsideDevice() : std::mt19937(ringside_seed()) {} };
#endif
#endif
)";
constexpr auto javaSeeds = R"(package ringside_trial;
public class Seeds {
    public static final java.util.Random random =
        new java.util.Random(Long.parseLong(System.getenv("RINGSIDE_SEED")));
})";
constexpr auto cSharpSeeds = R"(static class RingsideSeeds {
    public static readonly System.Random random =
        new System.Random(int.Parse(System.Environment.GetEnvironmentVariable("RINGSIDE_SEED")));
})";

QString seededNative(const QString& code) {
    static const QRegularExpression device(R"((std::)?\brandom_device\b)");
    const QString seeded = withClockSeedsReplaced(code, "ringside_seed()").replace(device, "RingsideDevice");
    return seeded == code ? code : nativeSeeds + seeded;
}

QString seededJava(const QString& code) {
    static const QRegularExpression bare(R"((\bnew\s+(java\.util\.)?(Splittable)?Random\s*\()\s*\))");
    static const QRegularExpression math(R"(\bMath\.random\b(?=\s*\())");
    static const QRegularExpression local(R"((java\.util\.concurrent\.)?\bThreadLocalRandom\.current\(\))");
    static const QRegularExpression shuffle(R"((\bCollections\.shuffle\(\w+)\))");
    const QString generator = "ringside_trial.Seeds.random";
    return withClockSeedsReplaced(code, generator + ".nextLong()")
        .replace(bare, "\\1" + generator + ".nextLong())")
        .replace(math, generator + ".nextDouble")
        .replace(local, generator)
        .replace(shuffle, "\\1, " + generator + u')');
}

QString seededCSharp(const QString& code) {
    static const QRegularExpression bare(R"((\bnew\s+(System\.)?Random\s*\()\s*\))");
    const QString seed = "RingsideSeeds.random.Next()";
    return withClockSeedsReplaced(code, seed).replace(bare, "\\1" + seed + u')');
}

QString seededCode(const QString& code, const QString& language) {
    if (language == u"C" || language == u"C++")
        return seededNative(code);
    if (language == u"Java")
        return seededJava(code);
    if (language == u"C#")
        return seededCSharp(code);
    // Given no seed, Python's generators take one from the seat's.
    return language == u"Python" ? withClockSeedsReplaced(code, {}) : code;
}

} // namespace

bool mayReadClock(const BotSource& source) {
    static const QRegularExpression words(QString(clockWords) +
                                          R"(|\b(Date|datetime|Calendar|(from|import) time|time\.Now)\b)");
    return mayMention(source, words);
}

bool mayUseEntropy(const BotSource& source) {
    static const QRegularExpression words(
        R"(\b(u|get|arc4|System|Secure|ThreadLocal)[rR]andom|/dev/random|random_device|getentropy|)"
        R"(\b(secrets|crypto|uuid4?|UUID|Guid|Thread|threading|pthread_create|multiprocessing)\b|)"
        R"(\bnew\s+[\w.]*Random\s*\(\s*\)|\bMath\.random\b|Collections\.shuffle|)"
        // Java orders these sets and maps anew in each process.
        R"(\b(Set|Map)\s*\.\s*(<[^>]*>)?(of|copyOf)|toUnmodifiable(Set|Map)|)"
        // So do Go and Rust, whose generators and threads also need no seed.
        R"(\bmap\[|math/rand|\bgo\s+[\w.]+\s*\(|\bHash(Map|Set)::|RandomState|thread::)");
    return mayMention(source, words);
}

std::optional<int> clockSeedLine(const BotSource& source) {
    static const QRegularExpression seatSeed(R"(["' ]seed=|["']seed["']|RINGSIDE_SEED)");
    static const QRegularExpression draw(R"(\b([dlm]?rand(om|48)?)\s*\()");
    const BotFile* entry = source.entryFile();
    if (!entry || languageNameOf(*entry).isEmpty())
        return std::nullopt;
    const QString code = withoutComments(codeOf(*entry), languageNameOf(*entry) == u"Python");
    if (code.contains(seatSeed))
        return std::nullopt;
    for (const QRegularExpressionMatch& call : anySeedingCall().globalMatch(code)) {
        // Many a C program calls srand() out of habit, and never draws a number.
        if (readsClock(call.captured(2)) && (!call.captured(1).startsWith("srand") || code.contains(draw)))
            return code.first(call.capturedStart()).count(u'\n') + 1;
    }
    return std::nullopt;
}

std::optional<BotSource> seededCopy(BotSource source) {
    QStringList changedLanguages;
    for (BotFile& file : source.files) {
        const QString language = languageNameOf(file);
        const QString code = language.isEmpty() ? QString() : codeOf(file);
        if (const QString seeded = seededCode(code, language); seeded != code) {
            // A byte-order mark is in order only at the very start.
            file.content = seeded.toLatin1().replace("\xEF\xBB\xBF", "");
            changedLanguages << language;
        }
    }
    if (changedLanguages.contains("Java"))
        source.files.push_back({"ringside_trial/Seeds.java", javaSeeds});
    if (changedLanguages.contains("C#"))
        source.files.push_back({"RingsideSeeds.cs", cSharpSeeds});
    return changedLanguages.isEmpty() ? std::nullopt : std::optional(std::move(source));
}

} // namespace ringside::unseeded
