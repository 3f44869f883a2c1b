#include "actions/AddEntrants.h"
#include "actions/FindEntrants.h"
#include "actions/OpenTournament.h"
#include "actions/WithdrawEntrant.h"
#include "cli/Commands.h"
#include "cli/Console.h"
#include "core/Text.h"

namespace ringside::cli {

ExitStatus addCommand(const Arguments& arguments, const std::stop_token& stop) {
    const QString path = arguments.operands().first();
    const Tournament tournament = openTournament(path);
    const Intake intake = importEntrants(arguments.operands().sliced(1), tournament.rules(), stop);
    std::vector<Entrant> checked;
    for (const Addition& addition : addEntrants(path, intake, arguments.runOptions(), stop)) {
        checked.push_back(addition.entrant);
        if (!addition.entrant.findings.empty())
            Console::printNote(describeCheck(addition.entrant).trimmed());
        Console::print(printable(addition.summary()) + u'\n');
    }
    printIntakeSummary(checked, intake.imports, tournament.rules().settings);
    return Done;
}

ExitStatus withdrawCommand(const Arguments& arguments, const std::stop_token& /*stop*/) {
    const QStringList operands = arguments.operands();
    withdrawEntrant(operands[0], operands[1]);
    Console::print(Console::tr("%1 has withdrawn.").arg(printable(operands[1])) + u'\n');
    return Done;
}

} // namespace ringside::cli
