#pragma once

#include "export/site/SiteLinks.h"

namespace ringside {

// Each fills a section of the site's first page, with its heading; or is empty, where it does not apply.

QVariantMap standingsSection(const Tournament& tournament, const SiteLinks& links);
QVariantMap bracketSection(const Tournament& tournament, const SiteLinks& links);
QVariantMap ladderSection(const Tournament& tournament, const SiteLinks& links);
QVariantMap crossTableSection(const Tournament& tournament, const SiteLinks& links);

} // namespace ringside
