#include "bench/Bench.h"
#include "support/Fixtures.h"

namespace ringside::bench {

void roshamboSuite() {
    const test::Scratch scratch;
    QString source = "int my_history[1001], opp_history[1001];\n";
    for (int bot = 0; bot < 42; ++bot) {
        source += QString("int number%1bot(void) {\n    int n = my_history[0], x = %1;\n").arg(bot);
        for (int line = 0; line < 100; ++line)
            source += QString("    if (n > %1) x = (x * 3 + opp_history[n - %1]) % 1009;\n").arg(line);
        source += "    return x % 3;\n}\n";
    }
    const QStringList check{"check", scratch.write("suite.c", source.toUtf8()), "--rules", "roshambo"};
    runCli(check);
    report("Checking 42 cached bots of one file of 4,400 lines", medianSeconds([&] { runCli(check); }), "s",
           "1");
}

} // namespace ringside::bench
