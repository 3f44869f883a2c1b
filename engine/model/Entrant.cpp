#include "model/Entrant.h"

#include <QHash>
#include <QSet>

#include <algorithm>

namespace ringside {

namespace {

Status worstFinding(const Entrant& entrant) {
    Status worst = entrant.isChecked ? Status::Ok : Status::Unchecked;
    for (const Finding& finding : entrant.findings)
        worst = std::max(worst, finding.status);
    return worst;
}

} // namespace

Status Entrant::status() const {
    if (ruling == Ruling::Rejected)
        return Status::Rejected;
    if (ruling == Ruling::None || !isBuilt)
        return worstFinding(*this);
    return ruling == Ruling::Cleared ? Status::Ok : std::min(worstFinding(*this), Status::Warning);
}

bool Entrant::passes() const {
    return isBuilt && ruling != Ruling::Rejected &&
           (ruling == Ruling::Cleared || worstFinding(*this) != Status::Rejected);
}

bool Entrant::hasFinding(const QString& code) const {
    return std::ranges::find(findings, code, &Finding::code) != findings.end();
}

void Entrant::useVersion(int index) {
    const Version& version = submission.versions.at(index);
    name = version.name;
    ownName.clear();
    origin = version.origin;
    source = version.source;
    submission.usedVersion = index;
    isChecked = isBuilt = false;
    findings.clear();
}

QString Entrant::failedPosition() const {
    const auto failure =
        std::ranges::find_if(findings, [](const Finding& finding) { return !finding.position.isEmpty(); });
    return failure == findings.end() ? QString() : failure->position;
}

std::vector<Version> Entrant::versions() const {
    if (!submission.versions.empty() || isPlaceholder())
        return submission.versions;
    return {{.name = storedName(), .origin = origin, .source = source}};
}

} // namespace ringside
