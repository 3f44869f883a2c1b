#include "export/Tables.h"

#include "core/Text.h"
#include "stats/CrossTable.h"

namespace ringside {
namespace {

struct EntrantRow {
    EntrantId id = 0;
    Entrant entrant;
};

Keyword findingsOf(const Entrant& entrant) {
    QStringList codes;
    QStringList labels;
    for (const Finding& finding : entrant.findings) {
        codes << finding.code;
        labels << finding.keyword().label;
    }
    return {codes.join(u' '), labels.join(", ")};
}

QString detailsOf(const Entrant& entrant) {
    QStringList details;
    for (const Finding& finding : entrant.findings)
        details << finding.detail.text();
    return details.join(u'\n');
}

struct StandingRow {
    Standing place;
    Tally tally;
};

QString termLabel(const Tournament& tournament, const Entrant& entrant) {
    const QString& own = tournament.rules().settings.text("term");
    if (!entrant.term.isEmpty())
        return entrant.term;
    return own.isEmpty() ? QString("current") : own;
}

bool breaksTies(const Rules& rules) {
    const SettingValues& values = rules.settings.values();
    return rules.stageCount() > 1 || rules.format->name() == u"knockout" ||
           (values.contains("tie-breaks") && !values.at("tie-breaks").isEmpty());
}

Cell submissionTime(const Entrant& entrant) {
    const Version* version = entrant.submission.version();
    if (version && version->isMarkedLate)
        return Keyword{"late", Text::tr("Late")};
    return version ? version->time : QString();
}

struct PairRow {
    EntrantId own = 0;
    EntrantId other = 0;
    HeadToHead record;
    Total margin = 0;
};

struct MoveRow {
    int turn = 0;
    int seat = 0;
    Cell move;
};

std::vector<MoveRow> decisionsOf(const Rules& rules, const MatchRecord& record) {
    std::vector<MoveRow> rows;
    if (record.playthroughs.empty())
        return rows;
    // Under a referee, each line of a bot's is a move.
    std::vector<int> answers(record.result.seats.size());
    for (const ProtocolLine& passed : record.playthroughs.back().exchange) {
        if (passed.direction == ProtocolLine::Direction::FromBot)
            rows.push_back({++answers[passed.seat], passed.seat, printable(QString::fromUtf8(passed.line))});
    }
    rules.game->start(rules.setupFor(record, record.lastPlaythrough()))
        ->replay(record.playthroughs.back().log, [&](const Question& question, Move move) {
            rows.push_back({question.turn, question.seat, rules.game->moveKeyword(move)});
        });
    return rows;
}

} // namespace

Keyword statusOf(const Entrant& entrant, bool admitsAll) {
    const bool isAdmitted =
        entrant.isBuilt && !entrant.passes() &&
        (entrant.ruling == Ruling::Admitted || (admitsAll && entrant.ruling == Ruling::None));
    return isAdmitted ? Keyword{keyOf(entrant.status()), Text::tr("Failed, but plays")}
                      : keywordOf(entrant.status());
}

std::unique_ptr<Report> entrantsReport(const std::vector<Entrant>& entrants, bool admitsAll) {
    using Row = const EntrantRow&;
    std::vector<EntrantRow> rows;
    rows.reserve(entrants.size());
    for (const Entrant& entrant : entrants)
        rows.push_back({static_cast<EntrantId>(rows.size()), entrant});
    auto report = std::make_unique<ListReport<EntrantRow>>(std::move(rows), [](Row row) {
        return RowSubject{row.id, {}, row.entrant.status() == Status::Rejected};
    });
    report->addWords("name", Text::tr("Name"), [](Row row) { return row.entrant.name; });
    report->addWords("status", Text::tr("Status"),
                     [admitsAll](Row row) { return statusOf(row.entrant, admitsAll); });
    report->addWords("findings", Text::tr("Problems"), [](Row row) { return findingsOf(row.entrant); });
    report->addWords("detail", Text::tr("Detail"), [](Row row) { return detailsOf(row.entrant); });
    report->addWords("language", Text::tr("Language"), [](Row row) { return row.entrant.source.language; });
    report->addWords("interface", Text::tr("Interface"),
                     [](Row row) { return keywordOf(row.entrant.source.interface); });
    report->addWords("origin", Text::tr("From"), [](Row row) { return row.entrant.origin; });
    report->addWords("author", Text::tr("Author"), [](Row row) { return row.entrant.author; });
    report->addWords("student", Text::tr("Student"),
                     [](Row row) { return row.entrant.submission.joined(&Student::name); });
    report->addWords("student_id", Text::tr("Student ID"),
                     [](Row row) { return row.entrant.submission.joined(&Student::id); });
    report->addWords("submitted", Text::tr("Submitted at"),
                     [](Row row) { return submissionTime(row.entrant); });
    report->addWords("ruling", Text::tr("Decision"), [](Row row) { return keywordOf(row.entrant.ruling); });
    report->addWords("main_file", Text::tr("Main file"), [](Row row) {
        const Version* version = row.entrant.submission.version();
        // Without an origin it has an alias.
        const bool isKnown = !row.entrant.origin.isEmpty() && row.entrant.source.entryFile() &&
                             row.entrant.source.interface != Interface::None;
        const QString& entry = row.entrant.source.entry;
        return isKnown ? Keyword{(version ? version->folder : QString()) + entry, entry} : Keyword();
    });
    report->addWords("left", Text::tr("No longer plays"),
                     [](Row row) { return keywordOf(row.entrant.absence); });
    return report;
}

QStringList termsOf(const Tournament& tournament) {
    QStringList terms;
    if (std::ranges::all_of(tournament.entrants(), &QString::isEmpty, &Entrant::term))
        return terms;
    for (const Entrant& entrant : tournament.entrants())
        terms << termLabel(tournament, entrant);
    terms.removeDuplicates();
    return terms;
}

std::unique_ptr<Report> standingsReport(const Tournament& tournament) {
    return termStandingsReport(tournament, {});
}

std::unique_ptr<Report> termStandingsReport(const Tournament& tournament, const QString& term) {
    const QStringList terms = termsOf(tournament);
    if (!term.isEmpty() && !terms.contains(term))
        throw UsageError(Text::tr("There are no bots from the semester \"%1\".").arg(term) +
                         (terms.isEmpty() ? QString() : u' ' + suggestion(term, terms).text()));
    using Row = const StandingRow&;
    std::vector<StandingRow> rows;
    for (const Standing& place :
         tournament.schedule() ? tournament.schedule()->standings() : std::vector<Standing>())
        rows.push_back({place, tournament.tallyOf(place.entrant)});
    const auto entrantOf = [&tournament](Row row) -> const Entrant& {
        return tournament.entrants()[row.place.entrant];
    };
    std::erase_if(rows,
                  [&](Row row) { return !term.isEmpty() && termLabel(tournament, entrantOf(row)) != term; });
    auto report = std::make_unique<ListReport<StandingRow>>(
        std::move(rows), [](Row row) { return RowSubject{row.place.entrant, {}}; });
    const auto addCount = [&](const QString& key, const QString& title, int Tally::* count) {
        report->addNumber(key, title, [count](Row row) { return Total{row.tally.*count}; });
    };
    report->addNumber("rank", Text::tr("Rank"), [](Row row) { return Total{row.place.rank}; });
    report->addWords("name", Text::tr("Name"), [&](Row row) { return tournament.nameOf(row.place.entrant); });
    report->addNumber("played", Text::tr("Played"),
                      [](Row row) { return Total{row.tally.won + row.tally.drawn + row.tally.lost}; });
    addCount("won", Text::tr("Won"), &Tally::won);
    addCount("drawn", Text::tr("Drawn"), &Tally::drawn);
    addCount("lost", Text::tr("Lost"), &Tally::lost);
    report->addNumber("score", Text::tr("Score"),
                      [&](Row row) { return tournament.rules().scoreCell(row.tally.score); });
    addCount("byes", Text::tr("Byes"), &Tally::byes);
    addCount("forfeits", Text::tr("Forfeits"), &Tally::forfeits);
    report->addWords("note", Text::tr("Note"), [](Row row) { return row.place.note; });
    for (int index = 0; const Column& figure : tournament.rules().format->figures())
        report->add(figure, [at = index++](Row row) { return row.place.figures[at]; });
    if (!terms.isEmpty()) {
        report->addWords("term", Text::tr("Semester"),
                         [entrantOf, &tournament](Row row) { return termLabel(tournament, entrantOf(row)); });
        report->addNumber("term_rank", Text::tr("Semester rank"), [entrantOf](Row row) {
            return entrantOf(row).termRank == 0 ? Cell() : Total{entrantOf(row).termRank};
        });
    }
    if (breaksTies(tournament.rules()))
        report->addWords("tie_break", Text::tr("Tie-break"), [](Row row) { return row.place.tieBreak; });
    return report;
}

std::unique_ptr<Report> pairsReport(const Tournament& tournament) {
    using Row = const PairRow&;
    CrossTable crossTable(tournament.rules().revision);
    std::map<std::pair<EntrantId, EntrantId>, Total> margins;
    for (const MatchResult& result : tournament.results()) {
        if (!tournament.counts(result))
            continue;
        crossTable.add(result);
        for (const SeatResult& own : result.seats) {
            for (const SeatResult& other : result.seats)
                margins[{own.entrant, other.entrant}] += Total{own.score} - other.score;
        }
    }
    const std::vector<Standing> standings =
        tournament.schedule() ? tournament.schedule()->standings() : std::vector<Standing>();
    std::vector<PairRow> rows;
    for (const Standing& own : standings) {
        for (const Standing& other : standings) {
            if (const HeadToHead record = crossTable.between(own.entrant, other.entrant); record.played() > 0)
                rows.push_back({own.entrant, other.entrant, record, margins[{own.entrant, other.entrant}]});
        }
    }
    auto report = std::make_unique<ListReport<PairRow>>(std::move(rows));
    report->addWords("name", Text::tr("Name"), [&](Row row) { return tournament.nameOf(row.own); });
    report->addWords("against", Text::tr("Against"), [&](Row row) { return tournament.nameOf(row.other); });
    report->addNumber("won", Text::tr("Won"), [](Row row) { return Total{row.record.won}; });
    report->addNumber("drawn", Text::tr("Drawn"), [](Row row) { return Total{row.record.drawn}; });
    report->addNumber("lost", Text::tr("Lost"), [](Row row) { return Total{row.record.lost}; });
    report->addNumber("margin", Text::tr("Score difference"),
                      [&](Row row) { return tournament.rules().scoreCell(row.margin); });
    return report;
}

std::unique_ptr<Report> movesReport(const Tournament& tournament, const MatchRecord* record) {
    const MatchResult result = record ? record->result : MatchResult();

    auto report = std::make_unique<ListReport<MoveRow>>(
        record ? decisionsOf(tournament.rulesAt(result.slot.number), *record) : std::vector<MoveRow>());
    report->addNumber("match", Text::tr("Match"),
                      [number = result.slot.number](const MoveRow&) { return Total{number}; });
    report->addNumber("turn", Text::tr("Turn"), [](const MoveRow& row) { return Total{row.turn}; });
    report->addNumber("seat", Text::tr("Seat"), [](const MoveRow& row) { return Total{row.seat + 1}; });
    report->addWords("name", Text::tr("Name"), [result, &tournament](const MoveRow& row) {
        return tournament.nameOf(result.seats.at(row.seat).entrant);
    });
    report->addWords("move", Text::tr("Move"), [](const MoveRow& row) { return row.move; });
    return report;
}

} // namespace ringside
