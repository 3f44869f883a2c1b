#include "bots/c/BatchSuitability.h"

#include "core/source/CSource.h"

#include <QRegularExpression>

namespace ringside {

bool keepsStateInVariables(const QByteArray& symbols, const std::vector<CSource>& sources) {
    static const QRegularExpression stateless(QRegularExpression::anchoredPattern(
        // Ringside's own, whose state is among the variables.
        "ringside_(register|play|eval_round)|register_player|eval_round|fmt_rps|print_winner|"
        "player_(random|rock|paper|scissors)|numPlayers|get_player(_name)?|pick_player|"
        "s?rand(om)?|[slmd]rand48|arc4random(_uniform|_buf)?|getrandom|getentropy|"
        "time|clock|gettimeofday|clock_gettime|timespec_get|"
        // Output is caught for each lane, and input is always at its end.
        "(f|s|sn)?printf|f?puts|putchar|f?putc|fwrite|fflush|stdout|stderr|(__isoc(99|23)_)?s?scanf|getchar|"
        // Pure functions, and those that end the process.
        "mem(cpy|move|set|cmp|chr)|bzero|str(n?len|n?cpy|n?cat|n?cmp|r?chr|str|c?spn|n?casecmp)|rand_r|"
        "l{0,2}(abs|div)|ato[ilf]|to(upper|lower)|difftime|bsearch|"
        "(sqrt|cbrt|pow|exp2?|log(2|10|1p)?|a?(sin|cos|tan)h?|atan2|hypot|fabs|fmod|fmin|fmax|floor|ceil|"
        "trunc|l{0,2}round|l{0,2}rint|erfc?)[fl]?|"
        "exit|abort|__assert_fail|__stack_chk_fail|_GLOBAL_OFFSET_TABLE_"));
    const auto isStateless = [](const QByteArray& line) {
        return line.isEmpty() || stateless.match(QString::fromUtf8(line.left(line.indexOf(' ')))).hasMatch();
    };
    // These reach memory, or the system, without a symbol.
    const auto sidesteps = [](const CSource& source) {
        return std::ranges::any_of(QStringList{"asm", "__asm", "__asm__", "alloca", "__builtin_alloca",
                                               "__attribute", "__attribute__", "__builtin_frame_address"},
                                   [&](const QString& word) { return source.mentions(word); });
    };
    return std::ranges::all_of(symbols.split('\n'), isStateless) && std::ranges::none_of(sources, sidesteps);
}

} // namespace ringside
