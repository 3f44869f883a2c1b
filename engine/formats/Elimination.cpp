#include "formats/Elimination.h"

#include "core/Text.h"
#include "formats/BestOf.h"

#include <bit>

namespace ringside {

EliminationPairing::EliminationPairing(const PairingSetup& setup, int lives)
    : m_lives(lives),
      m_replays(setup.settings->integer("replays")),
      m_finalReset(lives > 1 && setup.settings->isOn("final-reset")),
      m_hasThirdPlace(lives == 1 && setup.field.size() > 3 && setup.settings->isOn("third-place")) {
    for (const EntrantId entrant : setup.field)
        m_runs[entrant] = {};
}

SettingSpecs EliminationPairing::settings(int lives) {
    SettingSpecs specs{
        bestOfSetting(),
        SettingSpec::integer(
            "replays", 3, 0, 100, Text::tr("Rematches after a draw"),
            Text::tr("How many times a drawn match is played again before a coin toss decides it."))};
    if (lives > 1)
        specs.push_back(SettingSpec::onOff(
            "final-reset", false, Text::tr("Second final"),
            Text::tr("Play a second final if the bot from the losers' bracket wins the first.")));
    else
        specs.push_back(
            SettingSpec::onOff("third-place", false, Text::tr("Match for third place"),
                               Text::tr("The two bots that lose the semi-finals play each other.")));
    return specs;
}

void EliminationPairing::record(const MatchResult& result) {
    if (result.isBye()) {
        ++m_runs.at(result.seats.front().entrant).byes;
        return;
    }
    if (result.slot.section == Section::ThirdPlace) {
        m_runs.at(result.seats[result.winner().value()].entrant).isThird = m_isThirdDecided = true;
        return;
    }
    const bool isFinal = result.slot.section == Section::Final;
    Run& loser = m_runs.at(result.seats[1 - result.winner().value()].entrant);
    if (++loser.losses == m_lives || (isFinal && !m_finalReset)) {
        loser.lastTier = result.slot.round;
        m_isDecided = isFinal;
    } else if (isFinal) {
        m_wasReset = true;
    }
}

std::vector<Standing> EliminationPairing::standings() const {
    std::vector<Standing> standings;
    standings.reserve(m_runs.size());
    for (const auto& [entrant, run] : m_runs)
        standings.push_back({entrant, 1, noteOn(run)});
    rankStandings(standings, [this](EntrantId entrant) {
        const Run& run = m_runs.at(entrant);
        return std::tuple(run.lastTier, run.isIn() ? -run.losses : 0, run.isThird);
    });
    return standings;
}

qint64 EliminationPairing::expectedTables() const {
    return m_lives * (std::ssize(m_runs) - 1) + (m_wasReset || m_hasThirdPlace ? 1 : 0);
}

int EliminationPairing::finalTier() const {
    return static_cast<int>(std::bit_width(m_runs.size() - 1));
}

QString EliminationPairing::roundName(int round) const {
    const QStringList fromTheEnd{Text::tr("final"), Text::tr("semi-finals"), Text::tr("quarter-finals")};
    return m_lives == 1 ? fromTheEnd.value(finalTier() - round) : QString();
}

std::vector<EntrantId> EliminationPairing::thirdPlacePair() const {
    std::vector<EntrantId> pair;
    for (const auto& [entrant, run] : m_runs) {
        if (m_hasThirdPlace && run.lastTier == finalTier() - 1)
            pair.push_back(entrant);
    }
    return pair;
}

std::vector<EntrantId> EliminationPairing::survivors(int losses) const {
    std::vector<EntrantId> entrants;
    for (const auto& [entrant, run] : m_runs) {
        if (run.isIn() && run.losses == losses)
            entrants.push_back(entrant);
    }
    return entrants;
}

ScheduledMatch EliminationPairing::tableOf(Section section, int table,
                                           std::vector<EntrantId> entrants) const {
    const bool isBye = entrants.size() == 1;
    return {{0, section, m_tier, table},
            std::move(entrants),
            isBye,
            isBye ? std::nullopt : std::optional(m_replays)};
}

Keyword EliminationPairing::noteOn(const Run& run) const {
    if (run.isIn() && m_isDecided)
        return {"champion", Text::tr("Champion")};
    if (run.isIn())
        return run.losses == 0 ? Keyword{"unbeaten", Text::tr("Unbeaten")}
                               : Keyword{"one loss", Text::tr("One loss")};
    if (m_isDecided && run.lastTier == m_tier)
        return {"finalist", Text::tr("Finalist")};
    if (m_isThirdDecided && run.lastTier == finalTier() - 1)
        return run.isThird ? Keyword{"third place", Text::tr("Third place")}
                           : Keyword{"fourth place", Text::tr("Fourth place")};
    const QStringList fromTheEnd{Text::tr("Semi-finalist"), Text::tr("Quarter-finalist")};
    return {QString("out in tier %1").arg(run.lastTier),
            fromTheEnd.value(m_lives == 1 ? finalTier() - 1 - run.lastTier : -1,
                             Text::tr("Out in round %1").arg(run.lastTier))};
}

} // namespace ringside
