#include "export/site/Site.h"

#include "core/BotLimits.h"
#include "core/Text.h"
#include "course/Aliases.h"
#include "export/Html.h"
#include "export/MatchLog.h"
#include "export/MatchesTable.h"
#include "export/Tables.h"
#include "export/WebReplay.h"
#include "export/site/MatchLists.h"
#include "export/site/SiteFigures.h"

#include <QCryptographicHash>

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
    SiteWriter(const ExportSource& source, QString title, bool usesAliases, const PageSink& write)
        : m_source(source),
          m_title(std::move(title)),
          m_write(write),
          m_tournament(withAliases(source.tournament,
                                   [&](const Entrant& entrant) {
                                       const bool needsAlias = usesAliases || showsStudentId(entrant);
                                       m_hasAliases |= needsAlias;
                                       return needsAlias;
                                   })),
          m_links(m_tournament),
          m_lists(m_tournament, m_links) {}

    void writeAll() {
        if (!m_tournament.schedule())
            throw Error(Text::tr("There are no results to publish until the bots have been tested."));
        const QVariantMap matches = writeMatches();
        writeEntrants();
        // Beyond that they take minutes.
        constexpr std::size_t maxRated = 2000;
        const std::optional<Analysis> analysis =
            m_tournament.results().empty() || m_tournament.entrants().size() > maxRated
                ? std::nullopt
                : std::optional(Analysis(m_tournament));
        QVariantList about;
        for (const QString& paragraph : QString(m_tournament.rules().settings.text("about"))
                                            .replace("\\n", "\n")
                                            .split(u'\n', Qt::SkipEmptyParts))
            about << QVariantMap{{"text", paragraph}};
        write("index.html", "index.html",
              {{"title", m_title},
               {"facts", introduction()},
               {"about", about},
               {"rounds", writeRounds()},
               {"standings", standingsSection(m_tournament, m_links)},
               {"stages", stageSections(m_tournament, m_links)},
               {"ratings", analysis ? ratingsSection(m_tournament, *analysis, m_links) : QVariantMap()},
               {"matches", matches},
               {"downloads", writeDownloads(analysis)},
               {"rules", rulesSection()}});
    }

private:
    void write(const QString& name, const QString& layout, const QVariantMap& values) const {
        m_write(name, renderPage(layout, values));
    }

    QString introduction() const {
        const Rules& rules = m_tournament.rules();
        QStringList facts{
            rules.game->title(), rules.format->title(),
            Text::tr("%n match(es)", nullptr, static_cast<int>(m_tournament.schedule()->playedMatches()))};
        if (rules.format->takesChanges() && !m_tournament.results().empty())
            facts << rules.format->roundName(m_tournament.results().back().slot.round);
        if (const QString day = dayOfMatch(m_tournament, static_cast<int>(m_tournament.results().size()));
            !day.isEmpty())
            facts << day;
        if (!m_tournament.isFinished())
            facts << Text::tr("not finished yet");
        return facts.join(" · ");
    }

    QVariantMap rulesSection() const {
        const Rules& rules = m_tournament.rules();
        QVariantList settings;
        for (const SettingSpecs& specs :
             {rules.game->settings(), rules.format->settings(*rules.game), BotLimits::specs()}) {
            // A referee's command names the organiser's folders, and `joins` follows the entry order.
            for (const SettingSpec& spec : specs) {
                const QString stage = spec.name.contains(u'.') ? spec.name.section(u'.', 0, 0) : QString();
                const bool isShown =
                    spec.type != SettingSpec::Type::Words ||
                    (spec.name.endsWith("tie-breaks") && !rules.settings.text(spec.name).isEmpty());
                if (isShown && !spec.isUnused && spec.name != u"ladder-rounds")
                    settings << QVariantMap{{"label", stage.isEmpty()
                                                          ? spec.label
                                                          : Text::tr("Stage %1: %2").arg(stage, spec.label)},
                                            {"value", spec.labelOf(rules.settings.text(spec.name))}};
            }
        }
        // The seed decides the coming deals, and the aliases.
        const bool isSecret = !m_tournament.isFinished() || rules.format->takesChanges() || m_hasAliases;
        const QByteArray seed = QByteArray::number(static_cast<qulonglong>(rules.seed));
        const QString seedText =
            isSecret ? Text::tr("The random seed is secret. Its SHA-256 hash is %1.")
                           .arg(QCryptographicHash::hash(seed, QCryptographicHash::Sha256).toHex())
                     : Text::tr("Random seed: %1").arg(seed);
        return {{"heading", Text::tr("Rules")},
                {"gameRules", rules.game->rulesInBrief(rules.settings)},
                {"settings", settings},
                {"seed", seedText}};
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

    /// Returns the first page's section that leads to them.
    QVariantMap writeMatches() {
        const int last = static_cast<int>(m_tournament.results().size());
        QVariantList pages;
        QVariantList matches;
        for (int number = m_links.firstMatch(), first = number; number <= last; ++number) {
            matches << takeMatch(number);
            if (number < last && number % SiteLinks::matchesOnPage != 0)
                continue;
            const QString title = Text::tr("Matches %1 to %2").arg(first).arg(number);
            write(SiteLinks::pageOfMatch(number), "matches.html",
                  {{"home", m_title},
                   {"title", title},
                   {"gameRules", m_tournament.rules().game->rulesInBrief(m_tournament.rules().settings)},
                   {"hasReplays", true},
                   {"matches", std::exchange(matches, {})}});
            pages << QVariantMap{{"href", m_links.addressOf(first)}, {"title", title}};
            first = number + 1;
        }
        const QString note =
            Text::tr("Only the latest %1 matches have logs here.").arg(SiteLinks::maxMatchesShown);
        return {{"heading", Text::tr("Matches")},
                {"note", m_links.firstMatch() > 1 ? note : QString()},
                {"pages", pages}};
    }

    /// Also notes it for the pages that list it.
    QVariantMap takeMatch(int number) {
        const MatchRecord record = m_source.recordOf(m_tournament.results()[number - 1]);
        const QString summary =
            m_tournament.namesIn(record.result).join(" – ") + ": " + matchOutcome(m_tournament, record);
        m_lists.add(record.result, summary);
        const bool isReplayed = number > std::ssize(m_tournament.results()) - SiteLinks::maxMatchesReplayed;
        return {{"number", number},
                {"title", matchTitle(m_tournament, record.result.slot)},
                {"summary", summary},
                {"log", logOf(record)},
                {"replay", isReplayed ? webReplay(m_tournament, record, m_hasAliases) : QVariantMap()}};
    }

    void writeEntrants() const {
        const std::vector<BotVersion> versions = versionsOf(m_tournament, m_source.uploads());
        for (const Standing& place : m_tournament.schedule()->standings()) {
            QVariantMap page = m_lists.entrantPage(place, versions);
            page["home"] = m_title;
            // What a contestant has signed their bot with. A student's stays private.
            if (const Entrant& real = m_source.tournament.entrants()[place.entrant];
                !real.author.isEmpty() && !m_hasAliases && m_tournament.rules().isContest())
                page["author"] = Text::tr("By %1").arg(real.author);
            write(m_links.pageOf(place.entrant), "entrant.html", page);
        }
    }

    QVariantMap writeRounds() const {
        QVariantList links;
        for (auto& [name, page] : m_lists.roundPages()) {
            page["home"] = m_title;
            write(name, "round.html", page);
            const QString day = page["date"].toString();
            links << QVariantMap{
                {"href", name},
                {"title", page["title"].toString() + (day.isEmpty() ? QString() : " (" + day + u')')}};
        }
        return links.isEmpty() ? QVariantMap() : QVariantMap{{"pages", links}};
    }

    QVariantMap writeDownloads(const std::optional<Analysis>& analysis) const {
        QVariantList files;
        const auto add = [&](const QString& name, const Report& report) {
            m_write(name, "\xEF\xBB\xBF" + csvText(report).toUtf8());
            files << QVariantMap{{"name", name}};
        };
        add("standings.csv", *standingsReport(m_tournament));
        if (m_links.firstMatch() == 1)
            add("matches.csv", *matchesReport(m_tournament));
        if (analysis)
            add("ratings.csv", *ratingsReport(m_tournament, *analysis));
        return {{"heading", Text::tr("Downloads")}, {"files", files}};
    }

    const ExportSource& m_source;
    QString m_title;
    const PageSink& m_write;
    bool m_hasAliases = false;
    Tournament m_tournament;
    SiteLinks m_links;
    MatchLists m_lists;
};

} // namespace

void writeSite(const ExportSource& source, const QString& title, bool usesAliases, const PageSink& write) {
    SiteWriter(source, title, usesAliases, write).writeAll();
}

} // namespace ringside
