#include "export/site/SiteLinks.h"

#include "export/Html.h"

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

QString SiteLinks::entrantLink(EntrantId entrant) const {
    const QString name = escaped(m_tournament.nameOf(entrant));
    return "<a class=\"name\" href=\"" + pageOf(entrant) + "\" title=\"" + name + "\">" + name + "</a>";
}

QString SiteLinks::matchLink(int match, const QString& html, const QString& style) const {
    const QString target = match < m_firstMatch
                               ? QString()
                               : " href=\"" + pageOfMatch(match) + "#match-" + QString::number(match) + u'"';
    return "<a" + target + (style.isEmpty() ? QString() : " class=\"" + style + u'"') + u'>' + html + "</a>";
}

} // namespace ringside
