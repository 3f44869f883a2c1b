#include "formats/Format.h"

#include "core/Registry.h"
#include "formats/Baselines.h"
#include "formats/DoubleElimination.h"
#include "formats/Gauntlet.h"
#include "formats/Knockout.h"
#include "formats/Ladder.h"
#include "formats/OneTable.h"
#include "formats/RoundRobin.h"
#include "formats/SeededBrackets.h"
#include "formats/Stages.h"
#include "formats/Swiss.h"

#include <algorithm>

namespace ringside {

QString Format::roundTitle() const {
    return Text::tr("Round");
}

QString Format::roundName(int round) const {
    return Text::tr("round %1").arg(round);
}

const std::vector<const Format*>& allFormats() {
    static const std::vector<const Format*> formats{
        &doubleElimination(),
        &seededDoubleElimination(),
        &singleElimination(),
        &roundRobin(),
        &swiss(),
        &gauntlet(),
        &ladder(),
        &oneTable(),
        &baselines(),
        &knockout(),
    };
    return formats;
}

std::vector<const Format*> formatsFor(const Game& game) {
    std::vector<const Format*> formats = allFormats();
    std::erase_if(formats, [&](const Format* format) { return !format->canSeat(game); });
    std::ranges::stable_partition(
        formats, [&](const Format* format) { return format->name() == game.defaultFormat(); });
    return formats;
}

const Format& findFormat(const QString& name, const Game& game) {
    if (name.contains(u',')) {
        std::vector<const Format*> stages;
        for (const QString& stage : name.split(u','))
            stages.push_back(&findFormat(stage.trimmed(), game));
        return inStages(stages);
    }
    if (name == u"groups")
        throw UsageError(Text::tr("For groups, use a format with stages, such as "
                                  "round-robin,single-elimination, and the setting groups."));
    const Format& format = findNamed(allFormats(), name, Text::tr("There is no format \"%1\"."));
    if (!format.canSeat(game)) {
        throw UsageError(Text::tr("The format %1 does not support %2. Use one of these: %3.")
                             .arg(name, game.title(), namesOf(formatsFor(game)).join(", ")));
    }
    return format;
}

} // namespace ringside
