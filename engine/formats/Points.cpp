#include "formats/Points.h"

#include "core/Text.h"
#include "stats/CrossTable.h"

namespace ringside {

Points::Points(const std::vector<EntrantId>& field, int tableSize) : m_unitsInPoint(2 * (tableSize - 1)) {
    for (const EntrantId entrant : field)
        m_units[entrant] = 0;
}

Column Points::column() {
    return {"points", Text::tr("Points"), Column::Kind::Number};
}

void Points::add(const MatchResult& result) {
    const std::vector<Finish> finishes = finishesOf(result);
    for (const Finish& own : finishes) {
        HeadToHead record;
        for (const Finish& other : finishes)
            record.add(own.rank, other.rank);
        // Less the draw with itself.
        if (!own.hasForfeited)
            m_units.at(own.entrant) += result.isBye() ? m_unitsInPoint : 2 * record.won + record.drawn - 1;
    }
}

std::vector<Standing> Points::standings() const {
    std::vector<Standing> standings;
    standings.reserve(m_units.size());
    for (const auto& [entrant, units] : m_units)
        standings.push_back({entrant, 1, {}, {pointsFor(units)}});
    return standings;
}

QString twoEntrantsProblem(const PairingSetup& setup) {
    return setup.field.size() < 2 || setup.seats.max < 2
               ? Text::tr("This format needs room for at least two bots in a match, including their copies. "
                          "Use fewer copies.")
               : QString();
}

SettingSpec tableSizeSetting(const Game& game, int usual, const QString& help) {
    const auto [min, max] = game.seats();
    SettingSpec spec = SettingSpec::integer(
        "table-size", std::clamp(usual, min, max), min, max, Text::tr("Bots per match"),
        help.isEmpty()
            ? Text::tr("How many bots play in each match. If there are fewer bots, they all play together.")
            : help);
    spec.isUnused = min == max || std::ranges::count(game.settings(), "seats", &SettingSpec::name) > 0;
    if (spec.isUnused)
        spec.help = Text::tr("Has no effect, because this game decides how many bots play in a match.");
    return spec;
}

int tableSizeOf(const PairingSetup& setup) {
    const int max = std::min(setup.seats.max, static_cast<int>(setup.field.size()));
    return std::max({std::min(setup.settings->integer("table-size"), max), setup.seats.min, 2});
}

} // namespace ringside
