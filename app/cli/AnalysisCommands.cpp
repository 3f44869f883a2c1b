#include "cli/Commands.h"
#include "cli/Console.h"
#include "core/Text.h"
#include "reports/Analysis.h"
#include "reports/Csv.h"
#include "reports/Odds.h"
#include "reports/TextTable.h"
#include "store/TournamentFile.h"

namespace ringside::cli {

Odds workOutAndKeepOdds(const Arguments& arguments, const Tournament& tournament,
                        const std::stop_token& stop) {
    const auto count = [&](const QString& option, int fewest, int most) {
        return arguments.has(option) ? SettingSpec::integer("--" + option, 1, fewest, most, {}, {})
                                           .normalised(arguments.value(option))
                                           .toInt()
                                     : 0;
    };
    const OddsPlan plan{count("runs", 1, mostOddsRuns), count("samples", 2, mostOddsSamples)};
    ProgressBar progress;
    const Odds odds =
        workOutOdds(tournament, plan, arguments.machine(), stop, [&](bool isSampling, int done, int total) {
            progress.show(isSampling ? Console::tr("sampling") : Console::tr("running again"), done, total);
        });
    progress.clear();
    if (!keepOdds(arguments.operands().first(), odds))
        Console::remark(Console::tr("The odds are not kept in the file, which is read-only or being run."));
    return odds;
}

ExitStatus oddsCommand(const Arguments& arguments, const std::stop_token& stop) {
    const Tournament tournament =
        TournamentFile(arguments.operands().first(), TournamentFile::Access::Read).load();
    const Odds odds = workOutAndKeepOdds(arguments, tournament, stop);
    const QString sentence = printable(oddsSentence(tournament, odds));
    if (arguments.has("csv")) {
        Console::remark(sentence);
        Console::print(csvText(*oddsReport(tournament, odds)));
    } else {
        Console::print(textTable(*oddsReport(tournament, odds), {"runs", "samples"}) + u'\n' + sentence +
                       u'\n');
    }
    return Done;
}

ExitStatus ratingsCommand(const Arguments& arguments, const std::stop_token& stop) {
    const Tournament tournament =
        TournamentFile(arguments.operands().first(), TournamentFile::Access::Read).load();
    const Analysis analysis(tournament, stop);
    Console::print(
        textTable(*ratingsReport(tournament, analysis)) + u'\n' +
        printable(ratingsSentence(tournament, analysis) + u'\n' + cyclesSentence(tournament, analysis)) +
        u'\n');
    return Done;
}

} // namespace ringside::cli
