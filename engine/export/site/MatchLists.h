#pragma once

#include "export/VersionsTable.h"
#include "export/site/SiteLinks.h"

namespace ringside {

/// The pages that list some of a tournament's matches: each entrant's, and each round's of a ladder.
class MatchLists {
public:
    MatchLists(const Tournament& tournament, const SiteLinks& links)
        : m_tournament(tournament), m_links(links) {}

    /// In the order of the matches.
    void add(const MatchResult& result, const QString& summary);
    /// For entrant.html. `versions` are everybody's.
    QVariantMap entrantPage(const Standing& place, const std::vector<BotVersion>& versions) const;
    /// For round.html, by their names, the latest first. A round whose first matches are not shown has none.
    std::vector<std::pair<QString, QVariantMap>> roundPages() const;

private:
    struct Listed {
        MatchResult result;
        QString summary;
    };

    QVariantMap entryFor(const Listed& match, std::optional<EntrantId> entrant) const;
    QVariantMap roundPage(std::span<const Listed> matches, const LadderState& ladder) const;

    const Tournament& m_tournament;
    const SiteLinks& m_links;
    std::vector<Listed> m_matches;
    std::map<EntrantId, std::vector<std::size_t>> m_placesOf;
};

/// The day on which that match was played, as 2026-03-18; empty if the file does not say.
QString dayOfMatch(const Tournament& tournament, int match);

} // namespace ringside
