#include "actions/ExportPages.h"

#include "actions/ExportFiles.h"
#include "core/Text.h"
#include "export/Feedback.h"
#include "export/Html.h"
#include "export/site/Site.h"

#include <QDir>

namespace ringside {

int exportFeedback(const QString& path, const QString& folder, const ExportOptions& options,
                   const std::stop_token& stop) {
    return writeFeedback(openForExport(path, {.rubric = options.rubric}), options.usesAliases,
                         pagesInto(folder, stop));
}

QString exportSite(const QString& path, const QString& folder, const ExportOptions& options,
                   const std::stop_token& stop) {
    const ExportSource source = openForExport(path);
    QDir site(folder);
    const auto isOurs = [&](const QString& name) {
        QFile file(site.filePath(name));
        return file.open(QIODevice::ReadOnly) && isOwnPage(file.read(1000));
    };
    if (site.exists("index.html") && !isOurs("index.html"))
        throw Error(
            Text::tr("%1 was not created by Ringside, so it was not overwritten. Choose another folder.")
                .arg(site.filePath("index.html")));
    const bool hadSite = site.exists("index.html");
    for (const QString name : {"standings.csv", "matches.csv", "ratings.csv"}) {
        if (site.exists(name) && !hadSite)
            throw Error(
                Text::tr("%1 was not created by Ringside, so it was not overwritten. Choose another folder.")
                    .arg(site.filePath(name)));
    }
    // Earlier pages may hold names that have aliases now.
    QStringList stale = site.entryList(
        {"entrant-*.html", "matches-*.html", "round-*.html", "matches.csv", "ratings.csv"}, QDir::Files);
    const PageSink write = pagesInto(site.path(), stop);
    writeSite(source, source.tournament.rules().titleAt(path), options.usesAliases,
              [&](const QString& name, const QByteArray& html) {
                  write(name, html);
                  stale.removeOne(name);
              });
    for (const QString& name : stale) {
        if (name.endsWith(".csv") || isOurs(name))
            site.remove(name);
    }
    return site.filePath("index.html");
}

} // namespace ringside
