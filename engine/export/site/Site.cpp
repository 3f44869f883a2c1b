#include "export/site/Site.h"

#include "core/Text.h"
#include "course/Aliases.h"
#include "export/Export.h"
#include "export/Html.h"
#include "export/MatchLog.h"
#include "export/site/SiteFigures.h"
#include "platform/SandboxOptions.h"
#include "store/TournamentFile.h"

#include <QCryptographicHash>
#include <QDir>

namespace ringside {
namespace {

/// Students are often told to name their bot after their id. A plain file's name is no id.
bool showsStudentId(const Entrant& entrant) {
    return !entrant.submission.system.isEmpty() &&
           std::ranges::any_of(entrant.submission.students, [&](const Student& student) {
               return !student.id.isEmpty() &&
                      entrant.name.contains(student.id.section(u'@', 0, 0), Qt::CaseInsensitive);
           });
}

class SiteWriter {
public:
    SiteWriter(const QString& path, const QString& folder, bool usesAliases, std::stop_token stop)
        : m_file(path, TournamentFile::Access::Read),
          m_title(QFileInfo(path).completeBaseName()),
          m_folder(folder),
          m_stop(std::move(stop)),
          m_tournament(withAliases(m_file.load(),
                                   [&](const Entrant& entrant) {
                                       const bool needsAlias = usesAliases || showsStudentId(entrant);
                                       m_hasAliases |= needsAlias;
                                       return needsAlias;
                                   })),
          m_links(m_tournament) {}

    void writeAll() {
        if (!m_tournament.schedule())
            throw Error(Text::tr("There are no results to publish until the entrants have been checked."));
        if (!m_folder.mkpath("."))
            throw Error(Text::tr("The folder %1 cannot be created.").arg(m_folder.path()));
        if (m_folder.exists("index.html") && !isOurs("index.html"))
            throw Error(
                Text::tr("%1 is not a page that Ringside wrote, and is left as it is. Choose another folder.")
                    .arg(m_folder.filePath("index.html")));
        const QString contents = writeMatches();
        for (const Standing& place : m_tournament.schedule()->standings())
            writeEntrant(place.entrant, place.rank);
        write("index.html", m_title,
              introduction() + standingsHtml(m_tournament, m_links) + bracketHtml(m_tournament, m_links) +
                  ladderHtml(m_tournament, m_links) + crossTableHtml(m_tournament, m_links) +
                  element("h2", Text::tr("Matches")) + contents + rulesHtml());
        // They may hold names that have aliases now.
        for (const QString& name : m_folder.entryList({"entrant-*.html", "matches-*.html"}, QDir::Files)) {
            if (!m_written.contains(name) && isOurs(name))
                m_folder.remove(name);
        }
    }

private:
    bool isOurs(const QString& name) const {
        QFile file(m_folder.filePath(name));
        return file.open(QIODevice::ReadOnly) && isOwnPage(file.read(1000));
    }

    void write(const QString& name, const QString& title, const QString& content) {
        if (m_stop.stop_requested())
            throw Cancelled();
        const QString home = name == u"index.html"
                                 ? QString()
                                 : "<nav><a href=\"index.html\">" + escaped(m_title) + "</a></nav>\n";
        writeWholeFile(m_folder.filePath(name),
                       (pageHead(title) + home + element("h1", title) + content).toUtf8());
        m_written << name;
    }

    QString introduction() const {
        const Rules& rules = m_tournament.rules();
        QStringList facts{
            rules.game->title(), rules.format->title(),
            Text::tr("%n match(es)", nullptr, static_cast<int>(m_tournament.schedule()->playedMatches()))};
        if (rules.format->takesChanges() && !m_tournament.results().empty())
            facts << rules.format->roundName(m_tournament.results().back().slot.round);
        if (!m_tournament.isFinished())
            facts << Text::tr("not finished yet");
        return "<p class=\"quiet\">" + escaped(facts.join(" · ")) + "</p>\n";
    }

    QString rulesHtml() const {
        const Rules& rules = m_tournament.rules();
        QString html = element("h2", Text::tr("Rules")) + "<table>";
        for (const SettingSpecs& specs :
             {rules.game->settings(), rules.format->settings(*rules.game), BotLimits::specs()}) {
            // A referee's command names the organiser's folders, and `joins` follows the entry order.
            for (const SettingSpec& spec : specs)
                html += spec.type == SettingSpec::Type::Words || spec.name == u"ladder-rounds"
                            ? QString()
                            : "<tr>" + element("td", spec.label) +
                                  element("td", spec.labelOf(rules.settings.text(spec.name)));
        }
        // The seed decides the coming deals, and the aliases.
        const bool isSecret = !m_tournament.isFinished() || rules.format->takesChanges() || m_hasAliases;
        const QByteArray seed = QByteArray::number(static_cast<qulonglong>(rules.seed));
        return html + "</table>\n" +
               element("p", isSecret
                                ? Text::tr("The seed is secret. The SHA-256 of its digits is %1.")
                                      .arg(QCryptographicHash::hash(seed, QCryptographicHash::Sha256).toHex())
                                : Text::tr("Seed: %1").arg(seed));
    }

    QString logOf(const MatchRecord& record) const {
        constexpr qsizetype longest = 40'000;
        QString log;
        writeMatchLog(m_tournament, record, LogDetail::Public, [&](const QString& piece) {
            log += piece;
            if (log.size() > longest)
                log.replace(longest / 2, log.size() - longest, "\n[…]\n");
        });
        return log;
    }

    /// Returns the links to their pages.
    QString writeMatches() {
        const int last = static_cast<int>(m_tournament.results().size());
        QString links;
        QString page;
        for (int number = m_links.firstMatch(), first = number; number <= last; ++number) {
            const MatchRecord record = m_file.record(m_tournament.results()[number - 1]);
            const QString title = matchTitle(m_tournament.rules(), record.result.slot);
            const QString summary = escaped(m_tournament.namesIn(record.result).join(" – ") + ": " +
                                            matchOutcome(m_tournament, record));
            for (const EntrantId entrant : record.result.entrants())
                m_matchesOf[entrant].prepend(
                    QString("<div class=\"match%1\">")
                        .arg(record.result.winningEntrant() == entrant ? " won" : "") +
                    m_links.matchLink(number, escaped(title)) + "<br>" + summary + "</div>\n");
            page += QString("<div class=\"match\" id=\"match-%1\">").arg(number) + element("small", title) +
                    "<details><summary>" + summary + "</summary>" + element("pre", logOf(record)) +
                    "</details></div>\n";
            if (number < last && number % SiteLinks::matchesOnPage != 0)
                continue;
            write(SiteLinks::pageOfMatch(number), Text::tr("Matches %1 to %2").arg(first).arg(number),
                  std::exchange(page, {}));
            links += m_links.matchLink(first, escaped(Text::tr("Matches %1 to %2").arg(first).arg(number))) +
                     u'\n';
            first = number + 1;
        }
        return (m_links.firstMatch() > 1 ? element("p", Text::tr("Only the latest %1 have their logs here.")
                                                            .arg(SiteLinks::maxMatchesShown))
                                         : QString()) +
               "<nav>" + links + "</nav>\n";
    }

    void writeEntrant(EntrantId entrant, int rank) {
        const Tally& tally = m_tournament.tallyOf(entrant);
        write(m_links.pageOf(entrant), m_tournament.nameOf(entrant),
              element(
                  "p",
                  Text::tr(
                      "Rank %1. Won %2, drawn %3, lost %4. The latest match comes first, and wins are bold.")
                      .arg(rank)
                      .arg(tally.won)
                      .arg(tally.drawn)
                      .arg(tally.lost)) +
                  m_matchesOf[entrant].join(QString()));
    }

    TournamentFile m_file;
    QString m_title;
    QDir m_folder;
    std::stop_token m_stop;
    bool m_hasAliases = false;
    Tournament m_tournament;
    SiteLinks m_links;
    std::map<EntrantId, QStringList> m_matchesOf;
    QSet<QString> m_written;
};

} // namespace

QString exportSite(const QString& path, const QString& folder, const ExportOptions& options,
                   const std::stop_token& stop) {
    SiteWriter(path, folder, options.usesAliases, stop).writeAll();
    return QDir(folder).filePath("index.html");
}

} // namespace ringside
