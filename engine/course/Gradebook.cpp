#include "course/Gradebook.h"

#include "core/Text.h"
#include "course/Grades.h"
#include "play/CourseSettings.h"

#include <QFile>
#include <QRegularExpression>

namespace ringside {
namespace {

constexpr qint64 mostGradebookBytes = qint64{16} << 20;
constexpr std::size_t mostRowsAboveHeader = 50;

/// An id as a spreadsheet may have left it: in any case, and if it is a number, without its leading zeros or
/// with ".0".
QString comparableId(const QString& id) {
    static const QRegularExpression number(R"(^'?0*(\d+)(?:[.,]0{1,2})?$)");
    const QRegularExpressionMatch match = number.match(id);
    return match.hasMatch() ? match.captured(1)
                            : id.simplified().normalized(QString::NormalizationForm_C).toCaseFolded();
}

/// A heading without what the system adds: "[Total Pts: 10 Score] |1281892" or "(4711)".
QString titleOfHeading(QString heading) {
    static const QRegularExpression addition(R"((\s*\[[^\]]*\])?\s*(\|\d+|\(\d+\))?$)");
    return heading.remove(addition);
}

QString listed(const QString& title, const QStringList& lines) {
    return lines.isEmpty() ? QString() : u'\n' + title.arg(lines.size()) + "\n  " + lines.join("\n  ");
}

QString keyHeadingOf(const QString& system) {
    return QHash<QString, QString>{{"blackboard", "Username"}, {"canvas", "ID"}, {"moodle", "Identifier"}}
        .value(system, "Username, SID, ID");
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
    if (!areGradesSettled(tournament))
        throw Error(Text::tr("The grades are not final until the graded tiers have been played."));
    for (const Grade& grade : grades) {
        const Student& student = grade.student;
        const QString label = student.id.isEmpty() || student.id == student.name
                                  ? student.name
                                  : student.name + " (" + student.id + u')';
        m_grades.emplace(comparableId(student.id.isEmpty() ? student.name : student.id),
                         Entry{label, grade.mark.value});
        m_system = std::max(m_system, tournament.entrants()[grade.entrant].submission.system);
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

bool Gradebook::mayHoldKeys(const Sheet::Row& header, int column) const {
    static const QRegularExpression identifying(
        R"((\b|net|_)s?id\b|user|login|mail|name|student|matrik|nom|usuario|ident)",
        QRegularExpression::CaseInsensitiveOption);
    const QString& heading = header.cells[column];
    if (m_system == u"canvas")
        return heading.compare(u"ID", Qt::CaseInsensitive) == 0;
    // Moodle's headings are in the teacher's language, and its cells are known by their form.
    if (m_system == u"moodle")
        return !heading.isEmpty() && !heading.back().isDigit();
    return heading.contains(identifying);
}

QString Gradebook::keyIn(const QString& cell) const {
    static const QRegularExpression participant(R"(^\p{L}[^\d@]*(\d+)$)");
    return comparableId(m_system == u"moodle" ? participant.match(cell).captured(1) : cell);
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
            if (!mayHoldKeys(rows[header], column) || m_grades.contains(keyIn(cells[column])))
                continue;
            QSet<QString> matched;
            for (const Sheet::Row& row : std::span(rows).subspan(header + 1)) {
                if (const QString key = keyIn(row.cells.value(column)); m_grades.contains(key))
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
    columns.removeAll(QString());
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
    if (found.front() == m_layout->keyColumn)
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

Gradebook::Filled Gradebook::fill(const QString& column) const {
    const int target = columnNamed(column);
    const QChar point = usesDecimalCommas() ? u',' : u'.';
    const auto spelled = [point](double grade) { return plainText(Figure{grade}).replace(u'.', point); };
    Sheet sheet = m_layout->sheet;
    QSet<QString> matched;
    QStringList absent;
    QStringList replaced;
    for (const Sheet::Row& row : studentRows()) {
        const QString keyCell = row.cells.value(m_layout->keyColumn);
        const QString key = keyIn(keyCell);
        const QString old = row.cells.value(target);
        // Such as Canvas's "Points Possible", or the header again.
        if (key.isEmpty() || keyCell == headings()[m_layout->keyColumn])
            continue;
        if (!row.cells.mid(headings().size()).join(QString()).isEmpty())
            throw Error(Text::tr("Line %1 of %2 has more cells than its header, so its columns are not sure. "
                                 "Put quotes round the cell that holds the separator.")
                            .arg(QString::number(row.line), m_name));
        if (m_grades.count(key) > 1)
            throw Error(Text::tr("Several students match \"%1\" on line %2 of %3.")
                            .arg(keyCell, QString::number(row.line), m_name));
        const auto entry = m_grades.find(key);
        if (entry == m_grades.end()) {
            absent << Text::tr("%1, on line %2").arg(keyCell, QString::number(row.line));
            if (old.isEmpty() && !m_missingGrade.isEmpty())
                sheet.replace(row, target, spelled(gradeOf(m_missingGrade, "missing-grade")));
            continue;
        }
        matched << key;
        if (!old.isEmpty() && old != spelled(entry->second.grade))
            replaced
                << Text::tr("%1: %2 becomes %3").arg(entry->second.label, old, spelled(entry->second.grade));
        sheet.replace(row, target, spelled(entry->second.grade));
    }
    QStringList unmatched;
    for (const auto& [key, entry] : m_grades) {
        if (!matched.contains(key))
            unmatched << entry.label + ": " + spelled(entry.grade);
    }
    const QString summary = Text::tr("%1 of %2 grades go into \"%3\", matched on \"%4\".")
                                .arg(QString::number(matched.size()), QString::number(m_grades.size()),
                                     headings()[target], headings()[m_layout->keyColumn]);
    return {sheet.bytes(), summary +
                               listed(Text::tr("Submitted, but not in the gradebook (%1):"), unmatched) +
                               listed(Text::tr("In the gradebook, but did not submit (%1):"), absent) +
                               listed(Text::tr("Cells that were filled already (%1):"), replaced)};
}

} // namespace ringside
