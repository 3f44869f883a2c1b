#include "formats/Elimination.h"

#include "core/Text.h"

namespace ringside {

EliminationPairing::EliminationPairing(const PairingSetup& setup, int lives)
    : m_lives(lives),
      m_replays(setup.settings->integer("replays")),
      m_finalReset(lives > 1 && setup.settings->isOn("final-reset")) {
    for (const EntrantId entrant : setup.field)
        m_runs[entrant] = {};
}

SettingSpecs EliminationPairing::settings(int lives) {
    SettingSpecs specs{SettingSpec::integer(
        "replays", 3, 0, 100, Text::tr("Rematches after a draw"),
        Text::tr("How many times a drawn match is played again before a coin toss decides it."))};
    if (lives > 1)
        specs.push_back(SettingSpec::onOff(
            "final-reset", false, Text::tr("Second final"),
            Text::tr("Play a second final if the bot from the losers' bracket wins the first.")));
    return specs;
}

void EliminationPairing::record(const MatchResult& result) {
    if (result.isBye()) {
        ++m_runs.at(result.seats.front().entrant).byes;
        return;
    }
    const bool isFinal = result.slot.stage == Stage::Final;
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
        return std::pair(run.lastTier, run.isIn() ? -run.losses : 0);
    });
    return standings;
}

qint64 EliminationPairing::expectedMatches() const {
    return m_lives * (std::ssize(m_runs) - 1) + (m_wasReset ? 1 : 0);
}

std::vector<EntrantId> EliminationPairing::survivors(int losses) const {
    std::vector<EntrantId> entrants;
    for (const auto& [entrant, run] : m_runs) {
        if (run.isIn() && run.losses == losses)
            entrants.push_back(entrant);
    }
    return entrants;
}

ScheduledMatch EliminationPairing::tableOf(Stage stage, int table, std::vector<EntrantId> entrants) const {
    const bool isBye = entrants.size() == 1;
    return {{0, stage, m_tier, table},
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
    return {QString("out in tier %1").arg(run.lastTier), Text::tr("Out in round %1").arg(run.lastTier)};
}

QString EliminationFormat::roundTitle() const {
    return Text::tr("Round");
}

QString EliminationFormat::roundName(int round) const {
    return Text::tr("round %1").arg(round);
}

} // namespace ringside
