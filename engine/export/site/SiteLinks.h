#pragma once

#include "model/Tournament.h"

namespace ringside {

/// Which page of the site holds what.
class SiteLinks {
public:
    static constexpr int matchesOnPage = 100;
    /// Only the latest have logs.
    static constexpr int maxMatchesShown = 10'000;

    explicit SiteLinks(const Tournament& tournament);

    int firstMatch() const { return m_firstMatch; }
    static QString pageOfMatch(int match);
    /// After its name, so that it outlasts a change of rank and tells nothing of the entry order.
    QString pageOf(EntrantId entrant) const;

    QString entrantLink(EntrantId entrant) const;
    /// Around `html`. It leads nowhere for a match that has no log.
    QString matchLink(int match, const QString& html, const QString& style = {}) const;

private:
    const Tournament& m_tournament;
    int m_firstMatch;
};

} // namespace ringside
