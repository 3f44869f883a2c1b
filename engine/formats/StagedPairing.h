#pragma once

#include "formats/Format.h"

namespace ringside {

/// One stage of a format, as a given field would play it.
struct StagePlan {
    /// `whole` is the tournament's. `qualified` are best first.
    StagePlan(const Format& staged, int stage, const PairingSetup& whole, std::vector<EntrantId> qualified);

    QString problem() const;
    std::unique_ptr<Pairing> start() const;
    /// Of those `standings`, in the order of their seeds. Each is marked if a lot decided that.
    std::vector<EntrantId> qualifiers(std::vector<Standing>& standings) const;
    /// As many as will go on, before anything is played.
    std::vector<EntrantId> likelyQualifiers() const;

    const Format* format;
    /// Shared, because the groups point to them.
    std::shared_ptr<const Settings> settings;
    std::vector<PairingSetup> groups;
    /// Whether guests take no place in the next stage.
    bool advancesOnlyStudents;
};

/// What a stage adds to the standings, under plain keys.
std::vector<Column> figuresOfStage(const Format& staged, int stage);

std::unique_ptr<Pairing> stagedPairing(const Format& staged, const PairingSetup& setup);

} // namespace ringside
