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
    std::map<int, const Action*> actions;
    for (const History* history : {&tournament.history(), &tournament.undoneActions()}) {
        for (const Action& action : *history)
            actions[action.number] = &action;
    }
    const auto stands = [&](const Upload& upload) {
        return actions.contains(upload.action) && actions.at(upload.action)->state == Action::State::Done &&
               upload.entrant.value_or(0) >= 0 &&
               upload.entrant.value_or(0) < std::ssize(tournament.entrants());
    };
    const QString created = tournament.history().empty() ? QString() : tournament.history().front().time;
    std::vector<BotVersion> versions;
    std::map<EntrantId, std::vector<Tenure>> tenures;
    const auto addInUse = [&](EntrantId id, const Entrant& bot, const QString& time, int afterMatch) {
        std::vector<Tenure>& own = tenures[id];
        if (!own.empty() && versions[own.back().index].fate == Fate::InUse)
            versions[own.back().index].fate = Fate::Earlier;
        own.push_back({versions.size(), afterMatch});
        const Fate accepted =
            tournament.entrants()[id].absence == Absence::Replaced ? Fate::Earlier : Fate::InUse;
        versions.push_back(
            {id, bot, !bot.isChecked || tournament.plays(bot) ? accepted : Fate::Rejected, time});
    };
    std::set<EntrantId> uploaded;
    for (const Upload& upload : uploads) {
        if (stands(upload) && upload.kind != Upload::Kind::Rejected)
            uploaded.insert(upload.entrant.value_or(-1));
    }
    for (EntrantId id = 0; id < std::ssize(tournament.entrants()); ++id) {
        if (const Entrant& entrant = tournament.entrants()[id];
            !uploaded.contains(id) && !isFiller(entrant) && !entrant.hasFinding(notSubmittedCode))
            addInUse(id, entrant, entrant.isLatecomer ? QString() : created, 0);
    }
    for (const Upload& upload : uploads) {
        const bool isOriginal = upload.kind == Upload::Kind::Original;
        if (!actions.contains(upload.action) ||
            (isOriginal && (!stands(upload) || upload.bot.isPlaceholder())))
            continue;
        const Action& action = *actions.at(upload.action);
        if (!stands(upload))
            versions.push_back({{}, upload.bot, Fate::Undone, action.time});
        else if (upload.kind == Upload::Kind::Rejected || !upload.entrant)
            versions.push_back({.entrant = upload.entrant,
                                .bot = upload.bot,
                                .fate = Fate::Rejected,
                                .time = action.time,
                                .isPassedOver = true});
        else
            addInUse(*upload.entrant, upload.bot, isOriginal ? created : action.time,
                     isOriginal ? 0 : action.afterMatch);
    }
    countMatches(tournament, tenures, versions);
    gatherByEntrant(tournament, versions);
    return versions;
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
