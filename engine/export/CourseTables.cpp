#include "export/CourseTables.h"

#include "core/Text.h"
#include "course/Grades.h"

namespace ringside {
namespace {

struct RegradeRow {
    Student student;
    Mark original;
    Regrade regrade;
};

template <typename Row>
void addStudentColumns(ListReport<Row>& report) {
    report.addWords("student", Text::tr("Student"), [](const Row& row) { return row.student.name; });
    report.addWords("student_id", Text::tr("Student ID"), [](const Row& row) { return row.student.id; });
}

std::vector<Grade> gradesSoFar(const Tournament& tournament) {
    return tournament.isChecked() ? gradesOf(tournament) : std::vector<Grade>();
}

} // namespace

std::unique_ptr<Report> gradesReport(const Tournament& tournament) {
    using Row = const Grade&;
    auto report = std::make_unique<ListReport<Grade>>(gradesSoFar(tournament),
                                                      [](Row row) { return RowSubject{row.entrant, {}}; });
    addStudentColumns(*report);
    report->addWords("name", Text::tr("Bot"), [&](Row row) { return tournament.nameOf(row.entrant); });
    report->addNumber("grade", Text::tr("Grade"), [](Row row) { return row.mark.cell(); });
    report->addWords("reason", Text::tr("Reason"), [](Row row) { return row.mark.reason; });
    report->addNumber("original_grade", Text::tr("Grade without regrade"),
                      [](Row row) { return row.regrades.empty() ? Cell() : row.original.cell(); });
    report->addWords("original_reason", Text::tr("Reason without regrade"),
                     [](Row row) { return row.regrades.empty() ? QString() : row.original.reason; });
    report->addWords("regrade_reason", Text::tr("Regrade reason"),
                     [](Row row) { return row.regrades.empty() ? QString() : row.regrades.back().reason; });
    report->addWords("regraded_at", Text::tr("Regraded at"),
                     [](Row row) { return row.regrades.empty() ? QString() : row.regrades.back().time; });
    report->addWords("group", Text::tr("Group"), [](Row row) { return row.student.group; });
    report->addWords("close", Text::tr("Close against"), [&](Row row) {
        QStringList names;
        for (const EntrantId guest : row.mark.closeAgainst)
            names << tournament.nameOf(guest);
        return names.join(", ");
    });
    report->addNumber("days_late", Text::tr("Days late"),
                      [](Row row) { return row.daysLate > 0 ? Total{row.daysLate} : Cell(); });
    return report;
}

std::unique_ptr<Report> regradesReport(const Tournament& tournament) {
    using Row = const RegradeRow&;
    std::vector<RegradeRow> rows;
    for (const Grade& grade : gradesSoFar(tournament)) {
        for (const Regrade& regrade : grade.regrades)
            rows.push_back({grade.student, grade.original, regrade});
    }
    auto report = std::make_unique<ListReport<RegradeRow>>(std::move(rows));
    addStudentColumns(*report);
    report->addWords("time", Text::tr("Time"), [](Row row) { return row.regrade.time; });
    report->addWords("reason", Text::tr("Reason"), [](Row row) { return row.regrade.reason; });
    report->addNumber("original_grade", Text::tr("Grade without regrade"),
                      [](Row row) { return row.original.cell(); });
    report->addNumber("set_grade", Text::tr("New grade"),
                      [](Row row) { return row.regrade.grade ? Figure{*row.regrade.grade} : Cell(); });
    report->addWords("bot_status", Text::tr("Replacement bot"), [](Row row) {
        return row.regrade.replacement ? keywordOf(row.regrade.replacement->status()) : Cell();
    });
    report->addWords("bot_hash", Text::tr("SHA-256"), [](Row row) {
        return row.regrade.replacement ? row.regrade.replacement->source.hash() : QString();
    });
    return report;
}

} // namespace ringside
