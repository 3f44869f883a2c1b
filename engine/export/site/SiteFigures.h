#pragma once

#include "export/Analysis.h"
#include "export/site/SiteLinks.h"

namespace ringside {

// Each fills a section of the site's first page, with its heading; or is empty, where it does not apply.

QVariantMap standingsSection(const Tournament& tournament, const SiteLinks& links);
QVariantMap ratingsSection(const Tournament& tournament, const Analysis& analysis, const SiteLinks& links);
/// For table.html: those columns of a report.
QVariantMap tableSection(const QString& heading, const Report& report, const QStringList& keys,
                         const SiteLinks& links);
/// One for each stage that has begun, with its bracket, ladder, baselines and crosstables.
QVariantList stageSections(const Tournament& tournament, const SiteLinks& links);

} // namespace ringside
