#include "bots/c/LinkReport.h"

#include <QRegularExpression>

namespace ringside {
namespace {

QStringList heapFunctions() {
    return {"malloc", "calloc", "realloc", "free", "strdup"};
}

bool isHeapFunction(const QString& name) {
    return heapFunctions().contains(name);
}

bool isStateless(const QString& name) {
    static const QRegularExpression stateless(QRegularExpression::anchoredPattern(
        // Ringside's own, whose state is among the variables.
        "ringside_(register|play|play_roshambo|eval_round)|(my|opp)_history|flip_biased_coin|biased_roshambo|"
        "register_player|eval_round|fmt_rps|print_winner|"
        "player_(random|rock|paper|scissors)|numPlayers|get_player(_name)?|pick_player|"
        "s?rand(om)?|[slmd]rand48|arc4random(_uniform|_buf)?|getrandom|getentropy|"
        "time|clock|gettimeofday|clock_gettime|timespec_get|"
        // Output is caught for each lane, and input is always at its end.
        "(f|s|sn)?printf|f?puts|putchar|f?putc|fwrite|fflush|stdout|stderr|(__isoc(99|23)_)?s?scanf|getchar|"
        // Pure functions, and those that end the process.
        "mem(cpy|move|set|cmp|chr)|bzero|str(n?len|n?cpy|n?cat|n?cmp|r?chr|str|c?spn|n?casecmp)|rand_r|"
        "l{0,2}(abs|div)|ato[ilf]|to(upper|lower)|difftime|bsearch|qsort|__ctype_(b|tolower|toupper)_loc|"
        "(sqrt|cbrt|pow|exp2?|log(2|10|1p)?|a?(sin|cos|tan)h?|atan2|hypot|fabs|fmod|fmin|fmax|floor|ceil|"
        "trunc|l{0,2}round|l{0,2}rint|erfc?)[fl]?|"
        "exit|abort|__assert_fail|__stack_chk_fail|_GLOBAL_OFFSET_TABLE_"));
    return stateless.match(name).hasMatch();
}

} // namespace

QString LinkReport::compilerFlag() {
    return R"(-D__builtin_alloca(n)=({__asm__(".weak alloca;.reloc .,BFD_RELOC_NONE,alloca");__builtin_alloca(n);}))";
}

QString LinkReport::heapWrappingFlag() {
    return "-Wl,--wrap=" + heapFunctions().join(",--wrap=");
}

QStringList LinkReport::command(const QStringList& link, const QString& object, const QString& path) {
    // A destructor, and a system call in assembly, need no symbol.
    const QString script =
        R"(("$@" 2>/dev/null || cp %1 ringside_alone) && objdump --syms --section-headers --disassemble ringside_alone >ringside_dump && )"
        R"({ grep -Eo '[*]UND[*].*|\s(syscall|svc)\b|fini_array' ringside_dump >%2; true; })";
    return QStringList{"sh", "-c", script.arg(object, path), "sh"} + link +
           QStringList{"-nostdlib", "-lgcc", "-o", "ringside_alone",
                       "-Wl,--entry=ringside_enter,--unresolved-symbols=ignore-all,--emit-relocs"};
}

LinkReport::LinkReport(const QByteArray& report) {
    for (const QString& line : QString::fromUtf8(report).split(u'\n', Qt::SkipEmptyParts))
        m_needs << line.simplified().section(u' ', -1);
    m_needs.removeDuplicates();
}

bool LinkReport::usesHeap() const {
    return std::ranges::any_of(m_needs, isHeapFunction);
}

QStringList LinkReport::statefulNeeds(bool isHeapAmongVariables) const {
    QStringList needs = m_needs;
    needs.removeIf([&](const QString& name) {
        return isStateless(name) || (isHeapAmongVariables && isHeapFunction(name));
    });
    return needs;
}

QStringList LinkReport::processIdNeeds() const {
    // The C library keeps the main thread's ID.
    static const QRegularExpression processId(
        R"(^(get(p|pp|t|s|pg)id|getpgrp|syscall|svc|dlsym|(pthread|thrd|mtx)_\w+)$)");
    return m_needs.filter(processId);
}

} // namespace ringside
