#include "course/RowMatching.h"

#include "core/Text.h"
#include "course/Headings.h"

#include <QHash>
#include <QSet>

#include <ranges>

namespace ringside {
namespace {

using Row = CsvSheet::Row;

/// One way to match: the rows that it gives each student.
struct Matching {
    QString heading;
    int column = -1;
    std::vector<std::vector<const Row*>> rows;
    /// Whether two rows may have one key, as those of a group's members do.
    bool takesSeveralRows = false;
    bool isSystemsOwn = false;

    qsizetype count() const {
        return std::ranges::count_if(rows, std::not_fn(&std::vector<const Row*>::empty));
    }
};

bool isSameName(const QString& one, const QString& other) {
    return !lettersOf(one).isEmpty() &&
           (lettersOf(one) == lettersOf(other) || comparableName(one) == comparableName(other));
}

/// The id of a plain folder's student is only its name again, unless a roster gave one.
bool hasOwnId(const SoughtStudent& sought) {
    return !sought.student.id.isEmpty() &&
           (!sought.system.isEmpty() || sought.student.id != sought.student.name);
}

class RowMatcher {
public:
    RowMatcher(const StudentTable& table, const std::vector<SoughtStudent>& students, QString tableName)
        : m_table(table), m_students(students), m_tableName(std::move(tableName)) {
        m_result.rows.resize(students.size());
    }

    RowMatches match() {
        QSet<QString> systems;
        for (const SoughtStudent& sought : m_students)
            systems << sought.system;
        QStringList ordered = systems.values();
        // Ids go before the names of plain files.
        std::ranges::sort(ordered, std::greater{});
        for (const QString& system : ordered)
            matchStudentsOf(system);
        return m_result;
    }

private:
    using StudentKeys = std::function<QStringList(const Student&)>;
    using RowKeys = std::function<QStringList(const Row&)>;

    void matchStudentsOf(const QString& system) {
        m_system = system;
        const Matching byId = system == u"moodle" ? byParticipant() : bestColumn();
        const Matching byName = byNames();
        if (const Matching groups = byGroup(); groups.count() > std::max(byId.count(), byName.count())) {
            take(groups);
            return;
        }
        take(byId);
        take(byEmail());
        // One whose id is not in a table that has such ids is not there, whoever has their name.
        const bool hasIds =
            std::ranges::any_of(std::views::iota(std::size_t{0}, m_students.size()), [&](std::size_t index) {
                return m_students[index].system == system && hasOwnId(m_students[index]) &&
                       !m_result.rows[index].empty();
            });
        take(byName, hasIds);
    }

    Matching byKeys(QString heading, int column, const StudentKeys& ofStudent, const RowKeys& ofRow) const {
        QHash<QString, std::set<const Row*>> index;
        for (const Row& row : m_table.rows()) {
            for (const QString& key : ofRow(row))
                index[key].insert(&row);
        }
        index.remove({});
        Matching matching{std::move(heading), column};
        for (const SoughtStudent& sought : m_students) {
            std::set<const Row*> rows;
            for (const QString& key : sought.system == m_system ? ofStudent(sought.student) : QStringList())
                rows.merge(index.value(key));
            matching.rows.emplace_back(rows.begin(), rows.end());
        }
        return matching;
    }

    Matching byColumn(int column, QString Student::* part, QString (*comparable)(const QString&)) const {
        return byKeys(
            m_table.headings()[column], column,
            [&](const Student& student) { return QStringList{comparable(student.*part)}; },
            [&](const Row& row) { return QStringList{comparable(row.cells.value(column))}; });
    }

    bool isCanvasGradebook() const {
        return m_table.headings().contains("Student", Qt::CaseInsensitive) &&
               m_table.column([](const QString& heading) {
                   return heading.startsWith("SIS ", Qt::CaseInsensitive) ||
                          heading.compare("Section", Qt::CaseInsensitive) == 0;
               }) >= 0;
    }

    /// Whether both have names, and those have no word in common.
    bool namesAnother(const Row& row, const Student& student) const {
        const QStringList words =
            comparableName(m_table.namesIn(row).value(0)).split(u' ', Qt::SkipEmptyParts);
        const QString own = lettersOf(student.name);
        return !words.isEmpty() && student.name != student.id && !student.name.startsWith("anon ") &&
               std::ranges::none_of(words,
                                    [&](const QString& word) { return own.contains(lettersOf(word)); });
    }

    Matching byIdColumn(int column) const {
        const QString& heading = m_table.headings()[column];
        if (m_system.isEmpty())
            return byColumn(column, &Student::id, comparableName);
        const bool isName = isFirstNameHeading(heading) || isLastNameHeading(heading);
        if (isName || (m_system == u"canvas" && !holdsIdsOf(m_system, heading)))
            return {};
        Matching matching = byColumn(column, &Student::id, comparableId);
        matching.takesSeveralRows = true;
        matching.isSystemsOwn =
            holdsIdsOf(m_system, heading) && (m_system != u"canvas" || isCanvasGradebook());
        // Any other column may hold ids of another kind, which are equal by chance.
        for (std::size_t index = 0; index < m_students.size() && !matching.isSystemsOwn; ++index)
            std::erase_if(matching.rows[index],
                          [&](const Row* row) { return namesAnother(*row, m_students[index].student); });
        return matching;
    }

    Matching bestColumn() {
        Matching best;
        QString rival;
        const auto merit = [](const Matching& matching) {
            return std::pair(matching.isSystemsOwn && matching.count() > 0, matching.count());
        };
        for (int column = 0; column < m_table.headings().size(); ++column) {
            Matching matching =
                mayIdentifyStudents(m_table.headings()[column]) ? byIdColumn(column) : Matching();
            if (merit(matching) > merit(best)) {
                best = std::move(matching);
                rival.clear();
            } else if (merit(matching) == merit(best) && disagree(matching, best)) {
                rival = matching.heading;
            }
        }
        if (!rival.isEmpty())
            m_result.conflict =
                Text::tr("In %1, the columns \"%2\" and \"%3\" both match the students, but to different "
                         "rows. Make a copy of the file without the wrong column, and use that.")
                    .arg(m_tableName, best.heading, rival);
        // Folders named "Ann Lee" may also match a few first names.
        const bool hasOnlyNames =
            m_system.isEmpty() && std::ranges::none_of(m_students, [](const SoughtStudent& sought) {
                return sought.system.isEmpty() && hasOwnId(sought);
            });
        return hasOnlyNames && byNames().count() > best.count() ? Matching() : best;
    }

    static bool disagree(const Matching& one, const Matching& other) {
        for (std::size_t index = 0; index < std::min(one.rows.size(), other.rows.size()); ++index) {
            if (!one.rows[index].empty() && !other.rows[index].empty() &&
                one.rows[index] != other.rows[index])
                return true;
        }
        return false;
    }

    /// A download's number may be a group's, which is some other participant's too. So it counts only if the
    /// names bear it out.
    Matching byParticipant() const {
        const int column = m_table.participantColumn();
        if (column < 0)
            return {};
        Matching matching = byKeys(
            m_table.headings()[column], column,
            [](const Student& student) { return QStringList{comparableId(student.id)}; },
            [column](const Row& row) { return QStringList{participantNumber(row.cells.value(column))}; });
        QSet<QString> allCells;
        for (const Row& row : m_table.rows()) {
            for (const QString& cell : row.cells)
                allCells << lettersOf(cell);
        }
        const qsizetype numbered = matching.count();
        qsizetype agreeing = 0;
        for (std::size_t index = 0; index < m_students.size(); ++index) {
            const Student& student = m_students[index].student;
            const auto isOwnName = [&](const QString& cell) {
                // Before Moodle 4.1 a group's name comes first, and under blind marking there is only the
                // number.
                return isSameName(student.name, cell) || isSameName(student.name + student.id, cell) ||
                       (cell.contains(u' ') && isSameName(student.name.right(cell.size() + 1), u'-' + cell));
            };
            std::vector<const Row*>& rows = matching.rows[index];
            if (!rows.empty() && (std::ranges::any_of(cellsAboutStudent(*rows[0], column), isOwnName) ||
                                  hasNameOf(m_table, *rows[0], student)))
                ++agreeing;
            else if (allCells.contains(lettersOf(student.name)) ||
                     (!rows.empty() && namesAnother(*rows[0], student)))
                rows.clear();
        }
        return agreeing * 2 > numbered ? matching : Matching();
    }

    /// Moodle's worksheet begins with the participant and their name.
    QStringList cellsAboutStudent(const Row& row, int participant) const {
        return row.cells.mid(participant, isGroupHeading(m_table.headings().value(participant + 1)) ? 1 : 2);
    }

    Matching byGroup() const {
        Matching best;
        // In a language that is not known, the worksheet's column is the one that names the groups.
        const bool isWorksheet =
            m_system == u"moodle" && m_table.participantColumn() >= 0 && m_table.column(isGroupHeading) < 0;
        for (int column = 0; column < m_table.headings().size(); ++column) {
            const bool followsName = isWorksheet && column > m_table.participantColumn() + 1;
            if (!isGroupHeading(m_table.headings()[column]) && !followsName)
                continue;
            Matching matching = byKeys(
                m_table.headings()[column], column,
                [this](const Student& student) {
                    // A folder called "3" is more likely a student than the third group.
                    const bool isNumber = m_system.isEmpty() && student.name.toInt() != 0;
                    return QStringList{student.group.isEmpty() && !isNumber ? lettersOf(student.name)
                                                                            : QString()};
                },
                [column](const Row& row) { return QStringList{lettersOf(row.cells.value(column))}; });
            matching.takesSeveralRows = true;
            if (matching.count() > best.count())
                best = std::move(matching);
        }
        return best;
    }

    Matching byEmail() const {
        const int column = m_table.column(
            [](const QString& heading) { return heading.contains("mail", Qt::CaseInsensitive); });
        Matching matching = byKeys(
            column < 0 ? Text::tr("email") : m_table.headings()[column], column,
            [](const Student& student) {
                return QStringList{comparableId(student.email), comparableId(student.id)};
            },
            [](const Row& row) {
                QStringList addresses = row.cells.filter("@");
                for (QString& address : addresses)
                    address = comparableId(address);
                return addresses;
            });
        matching.takesSeveralRows = true;
        return matching;
    }

    Matching byNames() const {
        const auto keysOf = [](QString name) {
            static const QRegularExpression punctuation(R"([^\p{L}\p{N}\p{M}'’]+)");
            return QStringList{comparableName(name), comparableName(name.replace(punctuation, " "))};
        };
        // A student's name may be run together, as "annlee". But Anne Lee is not Ann Elee.
        const auto keysOfRow = [&](const Row& row) {
            QStringList keys;
            for (const QString& name : m_table.namesIn(row))
                keys << keysOf(name) << lettersOf(name);
            return keys;
        };
        return byKeys(
            m_table.nameHeadings(), m_table.column(isFullNameHeading),
            [&](const Student& student) { return keysOf(student.name); }, keysOfRow);
    }

    void take(const Matching& matching, bool onlyWithoutId = false) {
        for (std::size_t index = 0; index < matching.rows.size(); ++index) {
            const std::vector<const Row*>& rows = matching.rows[index];
            if (rows.empty() || !m_result.rows[index].empty() ||
                (onlyWithoutId && hasOwnId(m_students[index])))
                continue;
            if (rows.size() > 1 && !matching.takesSeveralRows)
                m_result.conflict =
                    Text::tr("Lines %1 and %2 of %3 both match %4. Use a gradebook with student IDs.")
                        .arg(QString::number(rows[0]->line), QString::number(rows[1]->line), m_tableName,
                             m_students[index].label());
            for (const Row* row : rows) {
                if (const auto [owner, isFree] = m_owners.try_emplace(row, index); !isFree)
                    m_result.conflict =
                        Text::tr("Line %1 of %2 matches both %3 and %4.")
                            .arg(QString::number(row->line), m_tableName, m_students[owner->second].label(),
                                 m_students[index].label());
            }
            m_result.rows[index] = rows;
            m_result.columns.insert(matching.column);
            if (!m_result.headings.contains(matching.heading))
                m_result.headings << matching.heading;
        }
    }

    const StudentTable& m_table;
    const std::vector<SoughtStudent>& m_students;
    QString m_tableName;
    QString m_system;
    RowMatches m_result;
    std::map<const Row*, std::size_t> m_owners;
};

} // namespace

QString SoughtStudent::label() const {
    return student.id.isEmpty() || student.id == student.name ? student.name
                                                              : student.name + " (" + student.id + u')';
}

qsizetype RowMatches::count() const {
    return std::ranges::count_if(rows, std::not_fn(&std::vector<const Row*>::empty));
}

RowMatches matchRows(const StudentTable& table, const std::vector<SoughtStudent>& students,
                     const QString& tableName) {
    return RowMatcher(table, students, tableName).match();
}

bool hasNameOf(const StudentTable& table, const Row& row, const Student& student) {
    return std::ranges::any_of(table.namesIn(row),
                               [&](const QString& name) { return isSameName(student.name, name); });
}

} // namespace ringside
