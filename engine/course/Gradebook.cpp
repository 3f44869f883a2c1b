#include "course/Gradebook.h"

#include "core/Text.h"
#include "course/Bonuses.h"
#include "course/Doubts.h"
#include "course/Headings.h"
#include "model/CourseSettings.h"

#include <QRegularExpression>
#include <QSet>

#include <cmath>

namespace ringside {
namespace {

QString listed(const QString& title, const QStringList& lines) {
    return lines.isEmpty() ? QString() : u'\n' + title.arg(lines.size()) + "\n  " + lines.join("\n  ");
}

QString whatToDownload(const QString& system) {
    if (system == u"blackboard")
        return Text::tr(
            "Use the file downloaded from Blackboard's Grade Center, which has a \"Username\" column.");
    if (system == u"canvas")
        return Text::tr("Use the file exported from Canvas's Grades page, which has an \"ID\" column. If the "
                        "assignment is anonymous, post its grades and download the submissions again.");
    if (system == u"moodle")
        return Text::tr(
            "Use the assignment's grading worksheet, with all its columns: in Moodle, turn on \"Offline "
            "grading worksheet\", and choose \"Download grading worksheet\".");
    if (system == u"brightspace")
        return Text::tr(
            "Use the file exported from Brightspace's Grades page, with the students' first and last names.");
    if (system == u"sakai")
        return Text::tr("Use the grades.csv in Sakai's download.");
    if (system == u"github")
        return Text::tr(
            "Use GitHub Classroom's roster, or another file with the students' GitHub usernames.");
    if (system == u"gradescope")
        return Text::tr("Use a file with the students' SIDs or email addresses, such as Gradescope's own "
                        "download of grades.");
    return Text::tr(
        "Name each student's file or folder with an ID that is in the gradebook, such as their username.");
}

/// Moodle writes a hyphen for no grade.
bool isBlank(const QString& cell) {
    return cell.isEmpty() || cell == u"-";
}

double optionalGrade(const Tournament& tournament, const QString& name) {
    const QString& text = tournament.rules().settings.text(name);
    return text.isEmpty() ? 0 : gradeOf(text, name);
}

bool isExcused(const QString& cell) {
    return QStringList{"EX", "Excused", "Exempt"}.contains(cell, Qt::CaseInsensitive);
}

} // namespace

Gradebook Gradebook::read(const QString& path, const Tournament& tournament) {
    return {CsvSheet::readFile(path), path, tournament};
}

Gradebook::Gradebook(const QByteArray& bytes, QString name, const Tournament& tournament)
    : m_name(std::move(name)),
      m_missingGrade(tournament.rules().settings.text("missing-grade")),
      m_fullMarks(optionalGrade(tournament, "full-marks")),
      m_columnMarks(optionalGrade(tournament, "column-marks")),
      m_grades(gradesOf(tournament)),
      m_doubts(doubtsAboutBots(tournament.entrants())) {
    if (m_grades.empty())
        throw Error(Text::tr("This tournament has no students."));
    if (awaitsOdds(tournament))
        throw Error(Text::tr("The rubric uses expected grades. Calculate the odds of winning first."));
    if (!areGradesSettled(tournament))
        throw Error(Text::tr("The grades are not final until the rounds that affect them have been played."));
    for (const Grade& grade : m_grades) {
        m_students.push_back({grade.student, tournament.entrants()[grade.entrant].submission.system});
        m_system = std::max(m_system, m_students.back().system);
    }
    // A title has fewer cells than the header below it.
    std::pair<qsizetype, qsizetype> best;
    const std::vector<StudentTable> readings = StudentTable::readingsOf(bytes, m_name);
    for (const StudentTable& table : readings) {
        RowMatches matches = matchRows(table, m_students, m_name);
        if (const std::pair merit(matches.count(),
                                  table.headings().size() - table.headings().count(QString()));
            merit > best) {
            best = merit;
            m_table = table;
            m_matches = std::move(matches);
        }
    }
    if (m_table)
        m_table->requireSound();
    if (best.first == 0)
        throw Error(Text::tr("No row of %1 matches a student, such as %2. Is it this course's gradebook?")
                        .arg(m_name, m_students.front().label()) +
                    u' ' + whatToDownload(m_system));
    if (!m_matches.conflict.isEmpty())
        throw Error(m_matches.conflict + u' ' + whatToDownload(m_system));
}

QStringList Gradebook::columns() const {
    QStringList columns;
    for (int column = 0; const QString& heading : m_table->headings()) {
        if (!m_matches.columns.contains(column++) && !describesStudents(heading))
            columns << heading;
    }
    return columns;
}

int Gradebook::columnNamed(const QString& wanted) const {
    const QStringList& headings = m_table->headings();
    const QString name = wanted.simplified().normalized(QString::NormalizationForm_C);
    std::vector<int> found;
    for (const bool isWhole : {true, false}) {
        for (int column = 0; column < headings.size() && !name.isEmpty(); ++column) {
            if ((isWhole ? headings[column] : titleOfHeading(headings[column]))
                    .compare(name, Qt::CaseInsensitive) == 0)
                found.push_back(column);
        }
        if (!found.empty())
            break;
    }
    if (found.empty())
        throw Error(Text::tr("%1 has no column \"%2\". %3")
                        .arg(m_name, wanted, suggestion(wanted, columns()).text()));
    if (found.size() > 1)
        throw Error(Text::tr("%1 has %2 columns called \"%3\". Give the full heading, such as \"%4\".")
                        .arg(m_name, QString::number(found.size()), wanted, headings[found.front()]));
    const QString& heading = headings[found.front()];
    if (!columns().contains(heading))
        throw Error(
            Text::tr("The column \"%1\" identifies the students. Choose another column for the grades.")
                .arg(heading));
    const bool isReadOnly = std::ranges::any_of(m_table->rows(), [&](const CsvSheet::Row& row) {
        return row.cells.value(found.front()) == u"(read only)";
    });
    if (m_system == u"canvas" && (isReadOnly || heading.contains("Final Score", Qt::CaseInsensitive)))
        throw Error(Text::tr("Canvas ignores the column \"%1\" on upload. Choose an assignment's column, "
                             "without \"Final Score\" in its title.")
                        .arg(heading));
    return found.front();
}

bool Gradebook::usesDecimalCommas() const {
    static const QRegularExpression decimal(R"(^\d+([.,])\d{1,2}(\d{3})?$)");
    for (const CsvSheet::Row& row : m_table->rows()) {
        if (const qsizetype cell = row.cells.indexOf(decimal); cell >= 0)
            return row.cells[cell].contains(u',');
    }
    return m_table->sheet().separator() == u';';
}

QString Gradebook::describe(const CsvSheet::Row& row) const {
    static const QRegularExpression words(R"(^\p{L}[^\d@]*$)");
    QStringList names = m_table->namesIn(row).mid(0, 1);
    if (names.isEmpty())
        names = row.cells.mid(0, 3).filter(words).mid(0, 2);
    for (const int column : m_matches.columns) {
        if (!isFullNameHeading(m_table->headings().value(column)))
            names << row.cells.value(column);
    }
    names.removeAll(QString());
    names.removeDuplicates();
    return Text::tr("%1, on line %2").arg(names.join(", "), QString::number(row.line));
}

double Gradebook::pointsOfColumn(int column) const {
    if (m_columnMarks > 0)
        return m_columnMarks;
    static const QRegularExpression inHeading(R"((?:\[Total Pts: (?:up to )?|MaxPoints:)([\d.]+))");
    static const QRegularExpression maximum("^max(imum|\\.)? (grade|points)$",
                                            QRegularExpression::CaseInsensitiveOption);
    const auto numberIn = [](QString cell) { return cell.replace(u',', u'.').toDouble(); };
    double scale = inHeading.match(m_table->headings()[column]).captured(1).toDouble();
    int maximumColumn = m_table->column([](const QString& heading) { return heading.contains(maximum); });
    // Moodle's worksheet has it after the grade, whatever its language.
    if (maximumColumn < 0 && m_system == u"moodle" && m_table->participantColumn() >= 0)
        maximumColumn = column + 1;
    for (const std::vector<const CsvSheet::Row*>& rows : m_matches.rows)
        scale = std::max(scale, rows.empty() ? 0 : numberIn(rows[0]->cells.value(maximumColumn)));
    for (const CsvSheet::Row& row : m_table->rows()) {
        if (row.cells.contains("Points Possible", Qt::CaseInsensitive))
            scale = numberIn(row.cells.value(column));
    }
    return std::isfinite(scale) ? std::max(scale, 0.0) : 0;
}

QStringList Gradebook::doubtsAboutGrades(double full) const {
    QStringList close;
    QStringList lines;
    for (std::size_t index = 0; index < m_grades.size(); ++index) {
        const Mark& mark = m_grades[index].mark;
        if (m_grades[index].isSetByHand() && full > 0 && mark.value > 0 &&
            (mark.value > full || mark.value * 2 < full))
            lines << Text::tr("%1: the grade was set by hand to %2, which is out of %3 here.")
                         .arg(m_students[index].label(), gradeText(mark.value), gradeText(full));
        if (!mark.closeAgainst.empty())
            close << m_students[index].label();
    }
    if (!close.isEmpty())
        lines << Text::tr("%n grade(s) could be due to luck, and more matches might change them: %1.",
                          nullptr, static_cast<int>(close.size()))
                     .arg(shortList(close, 5));
    return lines;
}

QString Gradebook::scaleNote(double fullMarks, double points) const {
    if (fullMarks > 0)
        return u'\n' + Text::tr("All grades are scaled: full marks of %1 become the column's %2.")
                           .arg(gradeText(fullMarks), gradeText(points));
    const double highest =
        std::ranges::max(m_grades, {}, [](const Grade& grade) { return grade.mark.value; }).mark.value;
    if (points == 0 || (highest <= points && highest * 2 >= points))
        return {};
    return u'\n' +
           Text::tr("Check the scale: the column is out of %1, and the highest grade is %2.")
               .arg(points)
               .arg(highest) +
           u' ' + Text::tr("They are written as they are. To scale them, give the full marks (full-marks).");
}

std::vector<const CsvSheet::Row*> Gradebook::absentRows() const {
    const QStringList& headings = m_table->headings();
    QSet<const CsvSheet::Row*> matched;
    for (const std::vector<const CsvSheet::Row*>& rows : m_matches.rows)
        matched.unite({rows.begin(), rows.end()});
    // The columns in which every matched student has something that says who they are.
    std::vector<int> identity;
    for (int column = 0; column < headings.size(); ++column) {
        const bool isIdentity = (m_matches.columns.contains(column) && !isGroupHeading(headings[column])) ||
                                column == m_table->participantColumn() ||
                                mayIdentifyStudents(headings[column]);
        if (isIdentity && std::ranges::none_of(matched, [column](const CsvSheet::Row* row) {
                return row->cells.value(column).isEmpty();
            }))
            identity.push_back(column);
    }
    std::vector<const CsvSheet::Row*> absent;
    for (const CsvSheet::Row& row : m_table->rows()) {
        const auto identifying = std::ranges::count_if(identity, [&](int column) {
            const QString cell = row.cells.value(column);
            return !cell.isEmpty() && cell != headings[column] && !isSummaryLabel(cell);
        });
        const bool isTestStudent = row.cells.contains("Student, Test");
        if (!matched.contains(&row) && !isTestStudent && identifying > 0 &&
            identifying * 2 >= std::ssize(identity))
            absent.push_back(&row);
    }
    return absent;
}

QString Gradebook::doubtAboutAbsent() const {
    QStringList groups;
    for (std::size_t index = 0; index < m_students.size(); ++index) {
        const Student& student = m_students[index].student;
        const std::vector<const CsvSheet::Row*>& rows = m_matches.rows[index];
        // Canvas puts a group's name before the id of one member.
        if (m_students[index].system == u"canvas" && student.group.isEmpty() && rows.size() == 1 &&
            !m_table->namesIn(*rows[0]).isEmpty() && !hasNameOf(*m_table, *rows[0], student) &&
            !lettersOf(student.name).isEmpty())
            groups << student.name;
    }
    if (!groups.isEmpty())
        return Text::tr(
                   "Some submissions seem to be from groups (%1), but Canvas names only one member of each. "
                   "To grade the other members, use Import Groups on the Grades tab, or the roster command.")
            .arg(groups.mid(0, 5).join(", "));
    if (m_matches.count() < std::ssize(m_students) && !m_missingGrade.isEmpty())
        return Text::tr("A row with no submission might belong to a student who could not be matched.");
    return {};
}

struct Gradebook::Filling {
    CsvSheet sheet;
    int column = 0;
    QChar decimalPoint;
    double factor = 1;
    QStringList unmatched;
    QStringList leftAlone;
    QStringList replaced;
    int filledGrades = 0;
    int filledRows = 0;

    QString spelled(double grade) const {
        return gradeText(roundedGrade(grade * factor)).replace(u'.', decimalPoint);
    }
};

void Gradebook::fillRowsOf(std::size_t student, Filling& filling) const {
    const Mark& mark = m_grades[student].mark;
    const QString label = m_students[student].label();
    if (mark.isWithheld) {
        filling.leftAlone << label + ": " + mark.reason;
        return;
    }
    const QString grade = filling.spelled(mark.value);
    const std::vector<const CsvSheet::Row*>& rows = m_matches.rows[student];
    if (rows.empty())
        filling.unmatched << label + ": " + grade;
    const int before = filling.filledRows;
    for (const CsvSheet::Row* row : rows) {
        m_table->requireSound(row);
        const QString old = row->cells.value(filling.column);
        if (isExcused(old)) {
            filling.leftAlone
                << Text::tr("%1: excused (%2). The grade would be %3.").arg(describe(*row), old, grade);
            continue;
        }
        if (!isBlank(old) && old != grade)
            filling.replaced << Text::tr("%1: changed from %2 to %3")
                                    .arg(rows.size() > 1 ? describe(*row) : label, old, grade);
        filling.sheet.replace(*row, filling.column, grade);
        ++filling.filledRows;
    }
    filling.filledGrades += filling.filledRows > before ? 1 : 0;
}

Gradebook::Filled Gradebook::fill(const QString& column, std::optional<double> fullMarks) const {
    const double full = fullMarks.value_or(m_fullMarks);
    const int target = columnNamed(column);
    const double points = pointsOfColumn(target);
    if (full > 0 && points == 0)
        throw Error(Text::tr("The grades cannot be scaled, because %1 does not say how many points the "
                             "column has. Give that in the rubric (column-marks).")
                        .arg(m_name));
    Filling filling{m_table->sheet(), target, usesDecimalCommas() ? u',' : u'.',
                    full > 0 ? points / full : 1};
    for (std::size_t student = 0; student < m_grades.size(); ++student)
        fillRowsOf(student, filling);
    QString doubt = doubtAboutAbsent();
    const bool gradesAbsent = !m_missingGrade.isEmpty() && doubt.isEmpty();
    QStringList absent;
    for (const CsvSheet::Row* row : absentRows()) {
        m_table->requireSound(row);
        const bool isGiven = gradesAbsent && isBlank(row->cells.value(target));
        if (isGiven)
            filling.sheet.replace(*row, target, filling.spelled(gradeOf(m_missingGrade, "missing-grade")));
        absent << (isGiven
                       ? Text::tr("%1: set to %2")
                             .arg(describe(*row), filling.spelled(gradeOf(m_missingGrade, "missing-grade")))
                       : describe(*row));
    }
    QStringList report{Text::tr("%1 of %2 grades go into \"%3\", matched on \"%4\".")
                           .arg(QString::number(filling.filledGrades), QString::number(m_grades.size()),
                                m_table->headings()[target], m_matches.headings.join("\", \""))};
    if (filling.filledRows > filling.filledGrades)
        report << Text::tr("They fill %n row(s).", nullptr, filling.filledRows);
    if (!m_missingGrade.isEmpty() && !gradesAbsent)
        doubt +=
            u' ' + Text::tr("The grade for no submission (missing-grade) was therefore not given to anyone.");
    report << doubt;
    report.removeAll(QString());
    return {filling.sheet.bytes(),
            report.join(u'\n') + scaleNote(full, points) +
                listed(Text::tr("Submitted, but not in the gradebook (%1):"), filling.unmatched) +
                listed(Text::tr("Left unchanged (%1):"), filling.leftAlone) +
                listed(Text::tr("In the gradebook, but did not submit (%1):"), absent) +
                listed(Text::tr("Existing grades replaced in the copy (%1):"), filling.replaced) +
                listed(Text::tr("Check these before you upload (%1):"),
                       m_doubts + doubtsAboutGrades(full > 0 ? full : points)),
            filling.sheet.separator()};
}

} // namespace ringside
