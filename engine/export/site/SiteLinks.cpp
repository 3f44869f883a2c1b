#include "export/site/SiteLinks.h"

#include <QCryptographicHash>

namespace ringside {

SiteLinks::SiteLinks(const Tournament& tournament)
    : m_tournament(tournament),
      m_firstMatch(std::max(static_cast<int>(tournament.results().size()) - maxMatchesShown, 0) + 1) {}

QString SiteLinks::pageOfMatch(int match) {
    return QString("matches-%1.html").arg((match - 1) / matchesOnPage + 1);
}

QString SiteLinks::pageOf(EntrantId entrant) const {
    return "entrant-" +
           QCryptographicHash::hash(m_tournament.nameOf(entrant).toUtf8(), QCryptographicHash::Sha256)
               .toHex()
               .left(16) +
           ".html";
}

QVariantMap SiteLinks::entrantLink(EntrantId entrant) const {
    return {{"href", pageOf(entrant)}, {"name", m_tournament.nameOf(entrant)}};
}

QString SiteLinks::addressOf(int match) const {
    return match < m_firstMatch ? QString() : pageOfMatch(match) + "#match-" + QString::number(match);
}

} // namespace ringside
