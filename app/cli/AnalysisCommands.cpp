#include "actions/ComputeOdds.h"
#include "actions/OpenTournament.h"
#include "cli/Commands.h"
#include "cli/Console.h"
#include "core/Text.h"
#include "export/Analysis.h"
#include "export/Csv.h"
#include "export/TextTable.h"

namespace ringside::cli {

Odds oddsWithProgress(const Arguments& arguments, const std::stop_token& stop) {
    const auto count = [&](const QString& option, int min, int max) {
        return arguments.has(option) ? SettingSpec::integer("--" + option, 1, min, max, {}, {})
                                           .normalised(arguments.value(option))
                                           .toInt()
                                     : 0;
    };
    const OddsPlan plan{count("runs", 1, maxOddsRuns), count("samples", 2, maxOddsSamples)};
    ProgressBar progress;
    const auto [odds, isStored] = computeAndStoreOdds(
        arguments.operands().first(), plan, arguments.runOptions(), stop,
        [&](bool isSampling, int done, int total) {
            progress.show(isSampling ? Console::tr("sampling") : Console::tr("simulating"), done, total);
        });
    progress.clear();
    if (!isStored)
        Console::printNote(
            Console::tr("The odds were not saved, because the tournament file is read-only or in use."));
    return odds;
}

ExitStatus oddsCommand(const Arguments& arguments, const std::stop_token& stop) {
    const Tournament tournament = openTournament(arguments.operands().first());
    const Odds odds = oddsWithProgress(arguments, stop);
    const QString sentence = printable(oddsSentence(tournament, odds));
    if (arguments.has("csv")) {
        Console::printNote(sentence);
        Console::print(csvText(*oddsReport(tournament, odds)));
    } else {
        Console::print(textTable(*oddsReport(tournament, odds), {"runs", "samples"}) + u'\n' + sentence +
                       u'\n');
    }
    return Done;
}

ExitStatus ratingsCommand(const Arguments& arguments, const std::stop_token& stop) {
    const Tournament tournament = openTournament(arguments.operands().first());
    const Analysis analysis(tournament, stop);
    Console::print(
        textTable(*ratingsReport(tournament, analysis)) + u'\n' +
        printable(ratingsSentence(tournament, analysis) + u'\n' + cyclesSentence(tournament, analysis)) +
        u'\n');
    return Done;
}

} // namespace ringside::cli
