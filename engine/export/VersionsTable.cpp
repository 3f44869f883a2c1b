#include "export/VersionsTable.h"

#include "core/Text.h"
#include "model/Fillers.h"

#include <set>

namespace ringside {
namespace {

using Fate = BotVersion::Fate;

struct Tenure {
    /// Of its version, in the list.
    std::size_t index = 0;
    int afterMatch = 0;
};

void countMatches(const Tournament& tournament, const std::map<EntrantId, std::vector<Tenure>>& tenures,
                  std::vector<BotVersion>& versions) {
    for (const MatchResult& result : tournament.results()) {
        for (const EntrantId entrant : result.isBye() ? std::vector<EntrantId>() : result.entrants()) {
            if (!tenures.contains(entrant))
                continue;
            const std::vector<Tenure>& own = tenures.at(entrant);
            const auto next = std::ranges::find_if(own.begin() + 1, own.end(), [&](const Tenure& tenure) {
                return tenure.afterMatch >= result.slot.number;
            });
            BotVersion& version = versions[next[-1].index];
            if (version.matches++ == 0)
                version.firstRound = result.slot.round;
            version.lastRound = result.slot.round;
        }
    }
}

/// Gives each to the entrant that has its place now, and numbers them.
void gatherByEntrant(const Tournament& tournament, std::vector<BotVersion>& versions) {
    for (const Action& action : tournament.history()) {

        for (const Change& change : action.changes) {
            for (BotVersion& version :
                 change.kind == Change::Kind::Replace ? std::span(versions) : std::span<BotVersion>())
                version.entrant = version.entrant == change.entrant ? change.opponent : version.entrant;
        }
    }
    std::ranges::stable_sort(versions, {},
                             [](const BotVersion& version) { return version.entrant.value_or(maxEntrants); });
    for (std::size_t index = 1; index < versions.size(); ++index) {
        if (versions[index].entrant && versions[index].entrant == versions[index - 1].entrant)
            versions[index].number = versions[index - 1].number + 1;
    }
}

class VersionList {
public:
    explicit VersionList(const Tournament& tournament)
        : m_tournament(tournament),
          m_created(tournament.history().empty() ? QString() : tournament.history().front().time) {
        for (const History* history : {&tournament.history(), &tournament.undoneActions()}) {
            for (const Action& action : *history)
                m_actions[action.number] = &action;
        }
    }

    void addNeverReplaced(const std::vector<Upload>& uploads) {
        std::set<EntrantId> uploaded;
        for (const Upload& upload : uploads) {
            if (stands(upload) && upload.kind != Upload::Kind::Rejected)
                uploaded.insert(upload.entrant.value_or(-1));
        }
        for (EntrantId id = 0; id < std::ssize(m_tournament.entrants()); ++id) {
            if (const Entrant& entrant = m_tournament.entrants()[id];
                !uploaded.contains(id) && !isFiller(entrant) && !entrant.hasFinding(notSubmittedCode))
                addInUse(id, entrant, entrant.isLatecomer ? QString() : m_created, 0);
        }
    }

    void add(const Upload& upload) {
        const bool isOriginal = upload.kind == Upload::Kind::Original;
        if (!m_actions.contains(upload.action) ||
            (isOriginal && (!stands(upload) || upload.bot.isPlaceholder())))
            return;
        const Action& action = *m_actions.at(upload.action);
        if (!stands(upload))
            m_versions.push_back({{}, upload.bot, Fate::Undone, action.time});
        else if (upload.kind == Upload::Kind::Rejected || !upload.entrant)
            m_versions.push_back({.entrant = upload.entrant,
                                  .bot = upload.bot,
                                  .fate = Fate::Rejected,
                                  .time = action.time,
                                  .isPassedOver = true});
        else
            addInUse(*upload.entrant, upload.bot, isOriginal ? m_created : action.time,
                     isOriginal ? 0 : action.afterMatch);
    }

    std::vector<BotVersion> finish() {
        countMatches(m_tournament, m_tenures, m_versions);
        gatherByEntrant(m_tournament, m_versions);
        return std::move(m_versions);
    }

private:
    bool stands(const Upload& upload) const {
        return m_actions.contains(upload.action) &&
               m_actions.at(upload.action)->state == Action::State::Done && upload.entrant.value_or(0) >= 0 &&
               upload.entrant.value_or(0) < std::ssize(m_tournament.entrants());
    }

    void addInUse(EntrantId id, const Entrant& bot, const QString& time, int afterMatch) {
        std::vector<Tenure>& own = m_tenures[id];
        if (!own.empty() && m_versions[own.back().index].fate == Fate::InUse)
            m_versions[own.back().index].fate = Fate::Earlier;
        own.push_back({m_versions.size(), afterMatch});
        const Fate accepted =
            m_tournament.entrants()[id].absence == Absence::Replaced ? Fate::Earlier : Fate::InUse;
        m_versions.push_back(
            {id, bot, !bot.isChecked || m_tournament.plays(bot) ? accepted : Fate::Rejected, time});
    }

    const Tournament& m_tournament;
    QString m_created;
    std::map<int, const Action*> m_actions;
    std::vector<BotVersion> m_versions;
    std::map<EntrantId, std::vector<Tenure>> m_tenures;
};

QString problemsOf(const Entrant& bot) {
    QStringList problems;
    for (const Finding& finding : bot.findings)
        problems << finding.keyword().label +
                        (finding.detail.isEmpty() ? QString() : ": " + finding.detail.text());
    return problems.join(u'\n');
}

} // namespace

Keyword BotVersion::fateKeyword() const {
    switch (fate) {
    case Fate::InUse:
        return {"accepted", Text::tr("Accepted")};
    case Fate::Earlier:
        return {"earlier", Text::tr("Accepted, then replaced")};
    case Fate::Rejected:
        return {"rejected", Text::tr("Rejected")};
    case Fate::Undone:
        return {"undone", Text::tr("Undone")};
    }
    return {};
}

std::vector<BotVersion> versionsOf(const Tournament& tournament, const std::vector<Upload>& uploads) {
    VersionList list(tournament);
    list.addNeverReplaced(uploads);
    for (const Upload& upload : uploads)
        list.add(upload);
    return list.finish();
}

std::unique_ptr<Report> versionsReport(const Tournament& tournament, const std::vector<Upload>& uploads) {
    using Row = const BotVersion&;
    auto report = std::make_unique<ListReport<BotVersion>>(versionsOf(tournament, uploads), [](Row row) {
        return RowSubject{row.entrant, {}, row.fate == Fate::Rejected};
    });
    const auto roundCell = [](int round) { return round == 0 ? Cell() : Total{round}; };
    report->addWords("name", Text::tr("Name"),
                     [&](Row row) { return row.entrant ? tournament.nameOf(*row.entrant) : row.bot.name; });
    report->addNumber("version", Text::tr("Version"), [](Row row) { return Total{row.number}; });
    report->addWords("added", Text::tr("Added at"), [](Row row) { return timeCell(row.time); });
    report->addWords("outcome", Text::tr("Outcome"), [](Row row) { return row.fateKeyword(); });
    report->addNumber("first_round", Text::tr("First round"),
                      [roundCell](Row row) { return roundCell(row.firstRound); });
    report->addNumber("last_round", Text::tr("Last round"),
                      [roundCell](Row row) { return roundCell(row.lastRound); });
    report->addNumber("played", Text::tr("Played"), [](Row row) { return Total{row.matches}; });
    report->addWords("origin", Text::tr("From"), [](Row row) { return row.bot.origin; });
    report->addWords("detail", Text::tr("Problems"), [](Row row) { return problemsOf(row.bot); });
    report->addWords("bot_hash", Text::tr("SHA-256"),
                     [](Row row) { return row.bot.origin.isEmpty() ? QString() : row.bot.source.hash(); });
    return report;
}

} // namespace ringside
