#include "export/MatchesTable.h"

#include "core/Text.h"
#include "formats/Groups.h"

#include <ranges>

namespace ringside {
namespace {

template <typename Enum>
std::vector<Cell> termsUpTo(Enum last) {
    std::vector<Cell> terms;
    for (int value = 0; value <= static_cast<int>(last); ++value)
        terms.emplace_back(keywordOf(static_cast<Enum>(value)));
    return terms;
}

bool playsSeries(const Rules& rules) {
    return std::ranges::any_of(std::views::iota(0, rules.stageCount()),
                               [&](int stage) { return rules.stage(stage).playsSeries(); });
}

class MatchesReport : public CodedReport {
public:
    MatchesReport(const Tournament& tournament, ResultLog results)
        : m_results(std::move(results)), m_scoreScale(tournament.rules().game->scoreScale()) {
        using Row = const ResultLog::Row&;
        std::vector<Cell> names{QString()};
        for (const Entrant& entrant : tournament.entrants())
            names.emplace_back(entrant.name);
        add("match", Text::tr("Match"), [](Row row) -> qint64 { return row.slot.number; });
        add(
            "stage", Text::tr("Bracket"), [](Row row) { return static_cast<qint64>(row.slot.section); },
            termsUpTo(Section::Late));
        add("round", tournament.rules().format->roundTitle(),
            [](Row row) -> qint64 { return row.slot.round; });
        add("seat", Text::tr("Seat"), [](Row row) -> qint64 { return row.seat + 1; });
        add("name", Text::tr("Name"), [](Row row) -> qint64 { return row.own.entrant + 1; }, names);
        add("score", Text::tr("Score"), [](Row row) -> qint64 { return row.own.score; });
        add("rank", Text::tr("Rank"), [](Row row) -> qint64 { return row.own.rank; });
        add(
            "verdict", Text::tr("Verdict"), [](Row row) { return static_cast<qint64>(row.own.verdict); },
            termsUpTo(Verdict::Output));
        add(
            "decided_by", Text::tr("Decided by"), [](Row row) { return static_cast<qint64>(row.decidedBy); },
            termsUpTo(DecidedBy::Bye));
        add(
            "against", Text::tr("Against"), [](Row row) -> qint64 { return row.opponent.value_or(-1) + 1; },
            names);
        add("table", Text::tr("Table"), [](Row row) -> qint64 { return row.slot.table + 1; });
        const Rules& rules = tournament.rules();
        if (rules.stageCount() > 1) {
            std::vector<Cell> groups{QString()};
            for (int group = 0; group < maxGroups; ++group)
                groups.emplace_back(groupName(group));
            std::vector<bool> hasGroups(maxStages);
            for (int stage = 0; stage < rules.stageCount(); ++stage)
                hasGroups[stage] = rules.stage(stage).groups() > 1;
            add("stage_number", Text::tr("Stage"), [](Row row) -> qint64 { return row.slot.stage + 1; });
            add(
                "group", Text::tr("Group"),
                [hasGroups](Row row) -> qint64 { return hasGroups[row.slot.stage] ? row.slot.group + 1 : 0; },
                groups);
        }
        if (playsSeries(rules))
            add("match_in_series", Text::tr("No. in series"), [](Row row) -> qint64 {
                return row.slot.section == Section::Main || row.slot.isUnranked() ? 1 : row.slot.deal + 1;
            });
        if (std::ranges::any_of(tournament.changes(), &Change::voidsResults)) {
            std::vector<bool> counts;
            for (const MatchResult& result : m_results)
                counts.push_back(tournament.counts(result));
            add("counts", Text::tr("Counts"),
                [counts](Row row) -> qint64 { return counts[row.slot.number - 1] ? 1 : 0; },
                {Keyword{"no", Text::tr("No")}, Keyword{"yes", Text::tr("Yes")}});
        }
    }

    const std::vector<Column>& columns() const override { return m_columns; }
    int rowCount() const override { return m_results.rowCount(); }
    qint64 code(int row, int column) const override { return m_readers[column](m_results.row(row)); }
    const std::vector<Cell>& wordsOf(int column) const override { return m_words[column]; }

    int scaleOf(int column) const override { return m_columns[column].key == u"score" ? m_scoreScale : 1; }

    RowSubject subject(int row) const override {
        const ResultLog::Row seat = m_results.row(row);
        return {seat.own.entrant, seat.slot.number, seat.own.verdict != Verdict::Ok};
    }

    std::pair<int, int> rowsThatMayBeAbout(const RowSubject& subject) const override {
        return subject.match
                   ? std::pair(m_results.firstRowOf(*subject.match - 1), m_results.firstRowOf(*subject.match))
                   : std::pair(0, 0);
    }

private:
    using Reader = std::function<qint64(const ResultLog::Row&)>;

    void add(const QString& key, const QString& title, Reader read, std::vector<Cell> words = {}) {
        m_columns.push_back({key, title, words.empty() ? Column::Kind::Number : Column::Kind::Words});
        m_readers.push_back(std::move(read));
        m_words.push_back(std::move(words));
    }

    ResultLog m_results;
    int m_scoreScale;
    std::vector<Column> m_columns;
    std::vector<Reader> m_readers;
    std::vector<std::vector<Cell>> m_words;
};

} // namespace

std::unique_ptr<CodedReport> matchesReport(const Tournament& tournament) {
    return matchesReport(tournament, tournament.results());
}

std::unique_ptr<CodedReport> matchesReport(const Tournament& tournament, ResultLog results) {
    return std::make_unique<MatchesReport>(tournament, std::move(results));
}

} // namespace ringside
