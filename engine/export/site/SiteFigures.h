#pragma once

#include "export/site/SiteLinks.h"

namespace ringside {

// Each fills a section of the site's first page, with its heading; or is empty, where it does not apply.

QVariantMap standingsSection(const Tournament& tournament, const SiteLinks& links);
/// One for each stage that has begun, with its bracket, ladder, baselines and crosstables.
QVariantList stageSections(const Tournament& tournament, const SiteLinks& links);

} // namespace ringside
