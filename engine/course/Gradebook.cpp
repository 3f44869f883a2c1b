#include "course/Gradebook.h"

#include "core/Text.h"
#include "course/Grades.h"
#include "course/Headings.h"
#include "play/CourseSettings.h"

#include <QFile>
#include <QRegularExpression>

#include <ranges>

namespace ringside {
namespace {

constexpr qint64 mostGradebookBytes = qint64{16} << 20;
constexpr std::size_t mostRowsAboveHeader = 50;

QString listed(const QString& title, const QStringList& lines) {
    return lines.isEmpty() ? QString() : u'\n' + title.arg(lines.size()) + "\n  " + lines.join("\n  ");
}

} // namespace

Gradebook Gradebook::read(const QString& path, const Tournament& tournament) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Text::tr("%1 cannot be read: %2.").arg(path, file.errorString()));
    return {file.read(mostGradebookBytes + 1), path, tournament};
}

Gradebook::Gradebook(const QByteArray& bytes, QString name, const Tournament& tournament)
    : m_name(std::move(name)), m_missingGrade(tournament.rules().settings.text("missing-grade")) {
    if (bytes.size() > mostGradebookBytes)
        throw Error(Text::tr("%1 is larger than the limit of %2 MiB.")
                        .arg(m_name, QString::number(mostGradebookBytes >> 20)));
    const std::vector<Grade> grades = gradesOf(tournament);
    if (grades.empty())
        throw Error(Text::tr("This tournament has no students."));
    if (awaitsOdds(tournament))
        throw Error(Text::tr("The rubric goes by the expected grade. Work out the odds first."));
    if (!areGradesSettled(tournament))
        throw Error(Text::tr("The grades are not final until the graded tiers have been played."));
    for (const Grade& grade : grades)
        m_system = std::max(m_system, tournament.entrants()[grade.entrant].submission.system);
    for (const Grade& grade : grades) {
        const Student& student = grade.student;
        const QString label = student.id.isEmpty() || student.id == student.name
                                  ? student.name
                                  : student.name + " (" + student.id + u')';
        m_grades.emplace(comparableId(student.id.isEmpty() ? student.name : student.id, m_system),
                         Entry{label, grade.mark.value});
    }
    int openQuoteLine = 0;
    for (const QChar separator : {u',', u';', u'\t', u'|'}) {
        Sheet sheet(bytes, m_name, separator);
        openQuoteLine = separator == u',' ? sheet.openQuoteLine() : openQuoteLine;
        if (std::optional<Layout> layout = layoutOf(std::move(sheet));
            layout && (!m_layout || layout->matches > m_layout->matches))
            m_layout = std::move(layout);
    }
    if (const int line = m_layout ? m_layout->sheet.openQuoteLine() : openQuoteLine; line != 0)
        throw Error(
            Text::tr("%1 has a quote on line %2 that is never closed.").arg(m_name, QString::number(line)));
    if (!m_layout)
        throw Error(Text::tr("No row of %1 matches a student. It needs a column (%2) with ids such as that "
                             "of %3. Is it this course's gradebook?")
                        .arg(m_name, keyHeadingOf(m_system), m_grades.begin()->second.label));
}

std::optional<Gradebook::Layout> Gradebook::layoutOf(Sheet sheet) const {
    const std::vector<Sheet::Row>& rows = sheet.rows();
    std::tuple<int, qsizetype, bool> best;
    std::pair<std::size_t, int> place;
    for (std::size_t header = 0; header < std::min(rows.size(), mostRowsAboveHeader); ++header) {
        const QStringList& cells = rows[header].cells;
        // A title has fewer cells than the header below it.
        const qsizetype filled = cells.size() - cells.count(QString());
        for (int column = 0; filled > 1 && column < cells.size(); ++column) {
            if (!mayHoldKeys(cells[column], m_system) ||
                m_grades.contains(keyInCell(cells[column], m_system)))
                continue;
            QSet<QString> matched;
            for (const Sheet::Row& row : std::span(rows).subspan(header + 1)) {
                if (const QString key = keyInCell(row.cells.value(column), m_system); m_grades.contains(key))
                    matched << key;
            }
            const std::tuple merit(
                static_cast<int>(matched.size()), filled,
                keyHeadingOf(m_system).split(", ").contains(cells[column], Qt::CaseInsensitive));
            if (merit > best) {
                best = merit;
                place = {header, column};
            }
        }
    }
    return std::get<0>(best) == 0
               ? std::nullopt
               : std::optional(Layout{std::move(sheet), place.first, place.second, std::get<0>(best)});
}

QStringList Gradebook::columns() const {
    QStringList columns = headings();
    columns.removeAt(m_layout->keyColumn);
    columns.removeIf(describesStudents);
    return columns;
}

int Gradebook::columnNamed(const QString& wanted) const {
    const QString name = wanted.simplified().normalized(QString::NormalizationForm_C);
    std::vector<int> found;
    for (const bool isWhole : {true, false}) {
        for (int column = 0; column < headings().size() && !name.isEmpty(); ++column) {
            if ((isWhole ? headings()[column] : titleOfHeading(headings()[column]))
                    .compare(name, Qt::CaseInsensitive) == 0)
                found.push_back(column);
        }
        if (!found.empty())
            break;
    }
    if (found.empty())
        throw Error(
            Text::tr("%1 has no column \"%2\". %3").arg(m_name, wanted, suggestion(wanted, columns())));
    if (found.size() > 1)
        throw Error(Text::tr("%1 has %2 columns called \"%3\". Give one's whole heading, such as \"%4\".")
                        .arg(m_name, QString::number(found.size()), wanted, headings()[found.front()]));
    const QString& heading = headings()[found.front()];
    if (found.front() == m_layout->keyColumn || describesStudents(heading))
        throw Error(
            Text::tr("The column \"%1\" says who each student is, and cannot take the grades.").arg(heading));
    const bool isReadOnly = std::ranges::any_of(studentRows(), [&](const Sheet::Row& row) {
        return row.cells.value(found.front()) == u"(read only)";
    });
    if (m_system == u"canvas" && (isReadOnly || heading.contains("Final Score", Qt::CaseInsensitive)))
        throw Error(Text::tr("Canvas ignores the column \"%1\" on upload. Choose an assignment's, with no "
                             "\"Final Score\" in its title.")
                        .arg(heading));
    return found.front();
}

bool Gradebook::usesDecimalCommas() const {
    static const QRegularExpression decimal(R"(^\d+([.,])\d{1,2}(\d{3})?$)");
    for (const Sheet::Row& row : studentRows()) {
        if (const qsizetype cell = row.cells.indexOf(decimal); cell >= 0)
            return row.cells[cell].contains(u',');
    }
    return m_layout->sheet.separator() == u';';
}

QString Gradebook::keyOfRow(const Sheet::Row& row) const {
    const QString cell = row.cells.value(m_layout->keyColumn);
    // One who has no id is known by their email.
    for (const QString& other : row.cells.filter("@")) {
        if (!m_grades.contains(keyInCell(cell, m_system)) && m_grades.contains(comparableId(other, m_system)))
            return comparableId(other, m_system);
    }
    return cell == headings()[m_layout->keyColumn] || cell == u"Points Possible" ? QString()
                                                                                 : keyInCell(cell, m_system);
}

QString Gradebook::describe(const Sheet::Row& row) const {
    QStringList names = row.cells.mid(0, 3).filter(QRegularExpression(R"(^\p{L}\D*$)")).mid(0, 2)
                        << row.cells.value(m_layout->keyColumn);
    names.removeDuplicates();
    return Text::tr("%1, on line %2").arg(names.join(", "), QString::number(row.line));
}

QString Gradebook::scaleNote(int column) const {
    static const QRegularExpression totalPoints(R"(\[Total Pts: (?:up to )?([\d.]+))");
    double scale = totalPoints.match(headings()[column]).captured(1).toDouble();
    for (const Sheet::Row& row : studentRows()) {
        if (row.cells.contains("Points Possible", Qt::CaseInsensitive))
            scale = row.cells.value(column).replace(u',', u'.').toDouble();
    }
    const double highest = std::ranges::max(m_grades | std::views::values, {}, &Entry::grade).grade;
    if (scale <= 0 || (highest <= scale && highest * 2 >= scale))
        return {};
    return u'\n' + Text::tr("Check the scale: the column is out of %1, and the highest grade is %2.")
                       .arg(scale)
                       .arg(highest);
}

std::multimap<QString, const Sheet::Row*> Gradebook::rowsByKey() const {
    std::multimap<QString, const Sheet::Row*> rows;
    for (const Sheet::Row& row : studentRows()) {
        const QString key = keyOfRow(row);
        const QString line = QString::number(row.line);
        if (key.isEmpty())
            continue;
        if (!row.cells.mid(headings().size()).join(QString()).isEmpty())
            throw Error(Text::tr("Line %1 of %2 has more cells than its header, so its columns are not sure. "
                                 "Put quotes round the cell that holds the separator.")
                            .arg(line, m_name));
        if (m_grades.count(key) > 1)
            throw Error(Text::tr("Several students match line %1 of %2.").arg(line, m_name));
        // A system's id twice is one student in two sections. A name twice may be two people.
        if (const auto earlier = rows.find(key);
            m_system.isEmpty() && earlier != rows.end() && m_grades.contains(key))
            throw Error(
                Text::tr(
                    "Lines %1 and %2 of %3 both match %4. Name their work by an id that tells them apart.")
                    .arg(QString::number(earlier->second->line), line, m_name,
                         m_grades.find(key)->second.label));
        rows.emplace(key, &row);
    }
    return rows;
}

Gradebook::Filled Gradebook::fill(const QString& column) const {
    const int target = columnNamed(column);
    const QChar point = usesDecimalCommas() ? u',' : u'.';
    const auto spelled = [point](double grade) { return plainText(Figure{grade}).replace(u'.', point); };
    const std::multimap<QString, const Sheet::Row*> rows = rowsByKey();
    QStringList unmatched;
    for (const auto& [key, entry] : m_grades) {
        if (!rows.contains(key))
            unmatched << entry.label + ": " + spelled(entry.grade);
    }
    // While a student is unmatched, one of the other rows may be theirs.
    const bool gradesAbsent = !m_missingGrade.isEmpty() && unmatched.isEmpty();
    Sheet sheet = m_layout->sheet;
    QStringList absent;
    QStringList replaced;
    for (const auto& [key, row] : rows) {
        const QString old = row->cells.value(target);
        if (const auto entry = m_grades.find(key); entry != m_grades.end()) {
            if (!old.isEmpty() && old != spelled(entry->second.grade))
                replaced << Text::tr("%1: %2 becomes %3")
                                .arg(entry->second.label, old, spelled(entry->second.grade));
            sheet.replace(*row, target, spelled(entry->second.grade));
        } else if (gradesAbsent && old.isEmpty()) {
            sheet.replace(*row, target, spelled(gradeOf(m_missingGrade, "missing-grade")));
            absent << Text::tr("%1: given %2").arg(describe(*row), m_missingGrade);
        } else {
            absent << describe(*row);
        }
    }
    QString report =
        Text::tr("%1 of %2 grades go into \"%3\", matched on \"%4\".")
            .arg(QString::number(std::ssize(m_grades) - unmatched.size()), QString::number(m_grades.size()),
                 headings()[target], headings()[m_layout->keyColumn]);
    if (!m_missingGrade.isEmpty() && !gradesAbsent)
        report += u'\n' + Text::tr("missing-grade is not given to anyone, because a row that seems to have "
                                   "no submission may be an unmatched student's.");
    return {sheet.bytes(), report + scaleNote(target) +
                               listed(Text::tr("Submitted, but not in the gradebook (%1):"), unmatched) +
                               listed(Text::tr("In the gradebook, but did not submit (%1):"), absent) +
                               listed(Text::tr("Cells that were filled already (%1):"), replaced)};
}

} // namespace ringside
