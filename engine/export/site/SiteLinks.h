#pragma once

#include "model/Tournament.h"

#include <QVariantMap>

namespace ringside {

/// Which page of the site holds what.
class SiteLinks {
public:
    static constexpr int matchesOnPage = 100;
    /// Only the latest have logs.
    static constexpr int maxMatchesShown = 10'000;
    /// And of those, pictures.
    static constexpr int maxMatchesReplayed = 1000;

    explicit SiteLinks(const Tournament& tournament);

    int firstMatch() const { return m_firstMatch; }
    static QString pageOfMatch(int match);
    /// After its name, so that it outlasts a change of rank and tells nothing of the entry order.
    QString pageOf(EntrantId entrant) const;

    /// For entrant-link.html.
    QVariantMap entrantLink(EntrantId entrant) const;
    /// Empty for a match that has no log.
    QString addressOf(int match) const;

private:
    const Tournament& m_tournament;
    int m_firstMatch;
};

} // namespace ringside
