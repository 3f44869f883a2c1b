#pragma once

#include "export/site/SiteLinks.h"

namespace ringside {

// Each is a section of the site's first page, with its heading; or empty, where it does not apply.

QString standingsHtml(const Tournament& tournament, const SiteLinks& links);
QString bracketHtml(const Tournament& tournament, const SiteLinks& links);
QString ladderHtml(const Tournament& tournament, const SiteLinks& links);
QString crossTableHtml(const Tournament& tournament, const SiteLinks& links);

} // namespace ringside
