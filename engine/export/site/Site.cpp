#include "export/site/Site.h"

#include "core/BotLimits.h"
#include "core/Text.h"
#include "course/Aliases.h"
#include "export/Html.h"
#include "export/MatchLog.h"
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
          m_links(m_tournament) {}

    void writeAll() {
        if (!m_tournament.schedule())
            throw Error(Text::tr("There are no results to publish until the bots have been tested."));
        const QVariantMap matches = writeMatches();
        for (const Standing& place : m_tournament.schedule()->standings())
            writeEntrant(place.entrant, place.rank);
        write("index.html", "index.html",
              {{"title", m_title},
               {"facts", introduction()},
               {"standings", standingsSection(m_tournament, m_links)},
               {"stages", stageSections(m_tournament, m_links)},
               {"matches", matches},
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
        return {{"heading", Text::tr("Rules")}, {"settings", settings}, {"seed", seedText}};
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
                  {{"home", m_title}, {"title", title}, {"matches", std::exchange(matches, {})}});
            pages << QVariantMap{{"href", m_links.addressOf(first)}, {"title", title}};
            first = number + 1;
        }
        const QString note =
            Text::tr("Only the latest %1 matches have logs here.").arg(SiteLinks::maxMatchesShown);
        return {{"heading", Text::tr("Matches")},
                {"note", m_links.firstMatch() > 1 ? note : QString()},
                {"pages", pages}};
    }

    /// Also notes it for the pages of those who played.
    QVariantMap takeMatch(int number) {
        const MatchRecord record = m_source.recordOf(m_tournament.results()[number - 1]);
        QVariantMap match{{"number", number},
                          {"href", m_links.addressOf(number)},
                          {"title", matchTitle(m_tournament, record.result.slot)},
                          {"summary", m_tournament.namesIn(record.result).join(" – ") + ": " +
                                          matchOutcome(m_tournament, record)}};
        QVariantMap won = match;
        won["won"] = true;
        for (const EntrantId entrant : record.result.entrants())
            m_matchesOf[entrant].prepend(record.result.winningEntrant() == entrant ? won : match);
        match["log"] = logOf(record);
        return match;
    }

    void writeEntrant(EntrantId entrant, int rank) {
        const Tally& tally = m_tournament.tallyOf(entrant);
        const QString record =
            Text::tr("Rank %1. Won %2, drawn %3, lost %4. The latest match comes first, and wins are bold.")
                .arg(rank)
                .arg(tally.won)
                .arg(tally.drawn)
                .arg(tally.lost);
        write(m_links.pageOf(entrant), "entrant.html",
              {{"home", m_title},
               {"title", m_tournament.nameOf(entrant)},
               {"record", record},
               {"matches", m_matchesOf[entrant]}});
    }

    const ExportSource& m_source;
    QString m_title;
    const PageSink& m_write;
    bool m_hasAliases = false;
    Tournament m_tournament;
    SiteLinks m_links;
    std::map<EntrantId, QVariantList> m_matchesOf;
};

} // namespace

void writeSite(const ExportSource& source, const QString& title, bool usesAliases, const PageSink& write) {
    SiteWriter(source, title, usesAliases, write).writeAll();
}

} // namespace ringside
