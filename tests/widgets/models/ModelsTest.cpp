#include "export/MatchesTable.h"
#include "models/BracketLayout.h"
#include "models/ReportModel.h"
#include "support/Fixtures.h"
#include "support/Registry.h"
#include "views/ReportTable.h"
#include "widgets/WindowControl.h"

#include <QtWidgets>

namespace ringside::test {

class ModelsTest : public QObject {
    Q_OBJECT

    using Row = std::pair<QString, Total>;

    static std::shared_ptr<Report> reportOf(std::vector<Row> rows) {
        auto report = std::make_shared<ListReport<Row>>(std::move(rows));
        report->addWords("name", "Name", [](const Row& row) { return row.first; });
        report->addNumber("score", "Score", [](const Row& row) { return row.second; });
        return report;
    }

    static void verifyNoOverlaps(std::span<const BracketCard> cards) {
        const BracketLayout layout(cards, std::vector<double>(cards.size(), 120), 1.6);
        for (std::size_t one = 0; one < cards.size(); ++one) {
            QVERIFY(QRectF({}, layout.size).contains(layout.rects[one]));
            for (std::size_t other = 0; other < one; ++other)
                QVERIFY(!layout.rects[one].intersects(layout.rects[other]));
        }
        QCOMPARE(layout.links.empty(), cards.front().slot.round == cards.back().slot.round);
        const auto top = [&](int card) { return layout.rects[card].top(); };
        for (const BracketLayout::Link& one : layout.links) {
            for (const BracketLayout::Link& other : layout.links) {
                if (cards[one.from].slot.round == cards[other.from].slot.round &&
                    top(one.from) < top(other.from))
                    QVERIFY(top(one.to) <= top(other.to));
            }
        }
    }

private slots:
    void aTableSortsByValueFiltersAndCopies() {
        ReportTable table("table", "Table");
        QCOMPARE(testModelsOf(table), 1);
        present(table);
        auto& view = child<QTableView>(table);
        const Total big = Total{1} << 62;
        table.setReport(reportOf({{"b10", big + 1}, {"b9", big}, {"=a", 9}}));
        view.sortByColumn(1, Qt::AscendingOrder);
        QCOMPARE(columnOf(*view.model(), "Score"),
                 (QStringList{"9", "4,611,686,018,427,387,904", "4,611,686,018,427,387,905"}));
        view.sortByColumn(0, Qt::DescendingOrder);
        QCOMPARE(columnOf(*view.model(), "Name"), (QStringList{"b10", "b9", "=a"}));

        retype(table, "tableFilter", "A");
        table.setReport(reportOf({{"b10", 1}, {"=a", 9}, {"<i>a", 2}}));
        QCOMPARE(columnOf(*view.model(), "Name"), (QStringList{"=a", "<i>a"}));
        VERIFY_CONTAINS(view.model()->index(1, 0).data(Qt::ToolTipRole).toString(), "&lt;i&gt;a");

        clickRow(view, 0);
        QTest::keyClick(&view, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(&view, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "'=a\t9\r\n<i>a\t2\r\n");
    }

    void manyMatchesAreSortedAndFilteredInTheBackground() {
        const Scratch scratch;
        const Game& game = findGame("rps");
        createTournament(scratch.filePath("t"), builtinField("rps", 10),
                         {game, findFormat("round-robin", game), {{"repeats", "250"}, {"rounds", "5"}}, 1});
        finishTournament(scratch.filePath("t"));
        const std::shared_ptr<const Report> report = matchesReport(loadTournament(scratch.filePath("t")));
        ReportModel model;
        model.setReport(report);
        model.sort(5, Qt::DescendingOrder);
        model.setFilter("MARK");
        QVERIFY(model.isBusy());
        QCOMPARE(model.rowCount(), 2 * 45 * 250);
        WAIT_FOR(!model.isBusy());
        QCOMPARE(model.rowCount(), 2 * 9 * 250);
        QVERIFY(std::ranges::is_sorted(columnOf(model, "Score"), std::greater{},
                                       [](const QString& score) { return score.toInt(); }));

        model.setFilter("11250");
        model.sort(4, Qt::AscendingOrder);
        WAIT_FOR(!model.isBusy());
        QCOMPARE(columnOf(model, "Match"), QStringList(2, "11,250"));
        QVERIFY(std::ranges::is_sorted(columnOf(model, "Name")));
    }

    void noCardsOverlapAndNoConnectorsCross() {
        for (const int size : {2, 3, 5, 16, 66, 200, 1024}) {
            const Scratch scratch;
            createTournament(scratch.filePath("t"), builtinField("rps", size),
                             rulesFor("rps", {{"final-reset", "on"}}));
            finishTournament(scratch.filePath("t"));
            const std::vector<BracketCard> cards = bracketCards(loadTournament(scratch.filePath("t")));
            const auto startOf = [&](int tier) {
                return std::ranges::find(cards, tier,
                                         [](const BracketCard& card) { return card.slot.round; });
            };
            verifyNoOverlaps(cards);
            verifyNoOverlaps({startOf(2), cards.end()});
            verifyNoOverlaps({startOf(2), startOf(3)});
        }
    }
};

RINGSIDE_TEST(ModelsTest)

} // namespace ringside::test

#include "ModelsTest.moc"
