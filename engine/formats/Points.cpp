#include "formats/Points.h"

#include "core/Text.h"
#include "stats/CrossTable.h"

namespace ringside {

Points::Points(const PairingSetup& setup, int tableSize)
    : m_unitsInPoint(2 * (tableSize - 1)),
      m_tieBreaks(setup),
      m_voided(setup.voided.begin(), setup.voided.end()),
      m_isByScore(ranksByScore(*setup.settings)) {
    for (const EntrantId entrant : setup.field)
        addEntrant(entrant);
}

void Points::addEntrant(EntrantId entrant) {
    if (m_voided.contains(entrant))
        return;
    m_earned[entrant] = {};
    if (m_isByScore)
        m_scored[entrant] = {};
}

SettingSpecs Points::settings(SettingSpecs others) {
    others.push_back(SettingSpec::choice(
        "rank-by", {{"points", Text::tr("Points for wins")}, {"score", Text::tr("Total score")}},
        Text::tr("Rank by"),
        Text::tr("A win is 1 point, and a draw half. Use the game's own scores if "
                 "they matter more than winning, as in a prisoner's dilemma.")));
    others.push_back(TieBreaks::setting());
    return others;
}

bool ranksByScore(const Settings& settings) {
    return settings.values().contains("rank-by") && settings.text("rank-by") == u"score";
}

double Points::meritOf(EntrantId entrant) const {
    if (!m_isByScore)
        return static_cast<double>(unitsOf(entrant)) /
               (m_isPerMatch ? std::max(m_earned.at(entrant).matches, 1) : 1);
    const Scored& own = m_scored.at(entrant);
    return static_cast<double>(own.score) / std::max(own.matches, 1);
}

Column Points::column() {
    return {"points", Text::tr("Points"), Column::Kind::Number};
}

void Points::add(const MatchResult& result) {
    if (std::ranges::any_of(result.seats,
                            [this](const SeatResult& seat) { return m_voided.contains(seat.entrant); }))
        return;
    m_tieBreaks.add(result);
    if (m_isByScore && !result.isBye()) {
        const bool hasForfeit =
            std::ranges::count(result.seats, Verdict::Ok, &SeatResult::verdict) < std::ssize(result.seats);
        for (const SeatResult& seat : result.seats)
            m_scored.at(seat.entrant).score += seat.score;
        for (const EntrantId entrant : result.entrants()) {
            ++m_scored.at(entrant).matches;
            m_scored.at(entrant).cutShort += hasForfeit ? 1 : 0;
        }
    }
    const std::vector<Finish> finishes = finishesOf(result);
    for (const Finish& own : finishes) {
        HeadToHead record;
        for (const Finish& other : finishes)
            record.add(own.rank, other.rank);
        Earned& earned = m_earned.at(own.entrant);
        ++earned.matches;
        // Less the draw with itself.
        if (!own.hasForfeited)
            earned.units += result.isBye() ? m_unitsInPoint : 2 * record.won + record.drawn - 1;
    }
}

std::vector<Standing> Points::standings() const {
    std::vector<Standing> standings;
    standings.reserve(m_earned.size());
    for (const auto& [entrant, earned] : m_earned) {
        Keyword note;
        if (const int cutShort = m_isByScore ? m_scored.at(entrant).cutShort : 0; cutShort > 0) {
            note = {QString("%1 cut short by a forfeit").arg(cutShort),
                    Text::tr("%n match(es) cut short by a forfeit", nullptr, cutShort)};
        } else if (m_isPerMatch && !m_isByScore) {
            const QString average = QString::number(meritOf(entrant) / m_unitsInPoint, 'f', 4);
            note = {average + " per match", Text::tr("%1 per match").arg(average)};
        }
        standings.push_back({entrant, 1, note, {pointsFor(earned.units)}});
    }
    return standings;
}

void Points::rank(std::vector<Standing>& standings) const {
    rankStandings(standings, [this](EntrantId entrant) { return meritOf(entrant); });
    m_tieBreaks.apply(standings, [this](EntrantId entrant) { return unitsOf(entrant); });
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
    spec.isUnused = game.fixesTableSize();
    if (spec.isUnused)
        spec.help = Text::tr("Has no effect, because this game decides how many bots play in a match.");
    return spec;
}

int tableSizeOf(const PairingSetup& setup) {
    const int max = std::min(setup.seats.max, static_cast<int>(setup.field.size()));
    return std::max({std::min(setup.settings->integer("table-size"), max), setup.seats.min, 2});
}

std::vector<std::vector<EntrantId>> dealEvenly(std::span<const EntrantId> seeds, int count) {
    std::vector<std::vector<EntrantId>> hands(count);
    for (int index = 0; const EntrantId entrant : seeds) {
        const auto [pass, step] = std::div(index++, count);
        hands[pass % 2 == 0 ? step : count - 1 - step].push_back(entrant);
    }
    return hands;
}

} // namespace ringside
