#include "model/Fillers.h"

#include "core/Names.h"

#include <algorithm>

namespace ringside {
namespace {

/// Stored in tournament files: never change it.
constexpr QStringView fillerOrigin = u"(fills a seat)";

} // namespace

std::vector<Entrant> withFillers(const Rules& rules, std::vector<Entrant> entrants) {
    const auto [min, max] = rules.tableSize();
    const auto sizeUnder = [min, max](const Settings& settings) {
        return std::max(std::min(settings.integer("table-size"), max), min);
    };
    qsizetype wanted = 0;
    auto rival = entrants.end();
    if (rules.format->hasChallenger() && entrants.size() >= 2 && std::ssize(entrants) < min) {
        wanted = sizeUnder(rules.settings) - std::ssize(entrants);
        rival = entrants.begin() + 1;
    }
    for (int index = 0; index < rules.stageCount(); ++index) {
        if (const StageRules stage = rules.stage(index); stage.format->hasBaselines()) {
            wanted = sizeUnder(stage.settings) - 2 - std::ranges::count_if(entrants, isFiller);
            rival = std::ranges::find_if(
                entrants, [](const Entrant& entrant) { return !entrant.submission.isStudents(); });
        }
    }
    if (rival == entrants.end())
        return entrants;
    const bool hasRandom = std::ranges::count(rules.game->builtins(), QString("random"), &Builtin::name) > 0;
    // Checked if the rival is, so that a preview of checked entrants has a schedule.
    Entrant filler{{},
                   fillerOrigin.toString(),
                   hasRandom ? BotSource{Interface::Builtin, {}, "random"} : rival->source,
                   rival->isChecked,
                   rival->isBuilt};
    for (; wanted > 0; --wanted) {
        QStringList names;
        for (const Entrant& entrant : entrants)
            names << entrant.name;
        filler.name = distinctNames(names << "filler").last();
        entrants.push_back(filler);
    }
    return entrants;
}

std::vector<Entrant> withFillersAdjusted(const Rules& rules, std::vector<Entrant> entrants) {
    std::vector<Entrant> others;
    std::ranges::copy_if(entrants, std::back_inserter(others), [](const Entrant& entrant) {
        return !isFiller(entrant) && entrant.absence == Absence::None;
    });
    const std::vector<Entrant> filled = withFillers(rules, others);
    auto wanted = filled.begin() + std::ssize(others);
    for (Entrant& entrant : entrants) {
        if (!isFiller(entrant))
            continue;
        entrant.ruling = wanted == filled.end() ? Ruling::Rejected : Ruling::None;
        wanted += wanted == filled.end() ? 0 : 1;
    }
    entrants.insert(entrants.end(), wanted, filled.end());
    return entrants;
}

bool isFiller(const Entrant& entrant) {
    return entrant.origin == fillerOrigin;
}

} // namespace ringside
