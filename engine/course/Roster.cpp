#include "course/Roster.h"

#include "core/Error.h"
#include "core/Names.h"
#include "core/Text.h"
#include "course/EntrantDecision.h"
#include "course/Headings.h"
#include "course/RowMatching.h"

namespace ringside {
namespace {

StudentTable rosterTable(const QByteArray& bytes, const QString& name) {
    for (const StudentTable& table : StudentTable::readingsOf(bytes, name)) {
        const auto isAboutStudent = [](const QString& heading) {
            return mayIdentifyStudents(heading) && !isGroupHeading(heading);
        };
        if (table.column(isGroupHeading) >= 0 &&
            (table.column(isAboutStudent) >= 0 || table.participantColumn() >= 0)) {
            for (const CsvSheet::Row& row : table.rows())
                table.requireSound(&row);
            return table;
        }
    }
    throw Error(
        Text::tr("%1 is not a group roster. It needs a row for each student, with their name or ID and a "
                 "\"Group\" column. In Canvas, download it from the group set on the People page.")
            .arg(name));
}

/// "Team A" and "team a." were typed for the same group.
QString comparableGroup(const QString& name) {
    const QString folded = name.normalized(QString::NormalizationForm_KC).toCaseFolded().simplified();
    return folded.endsWith(u'.') ? folded.chopped(1) : folded;
}

class Roster {
public:
    Roster(const QByteArray& bytes, const QString& name)
        : m_table(rosterTable(bytes, name)), m_column(m_table.column(isGroupHeading)) {
        for (const CsvSheet::Row& row : m_table.rows()) {
            m_spellings.try_emplace(comparableGroup(row.cells.value(m_column)), row.cells.value(m_column));
            if (!groupOf(row).isEmpty() && groupOf(row) != m_table.headings()[m_column])
                m_groups[groupOf(row)].push_back(&row);
        }
    }

    QStringList groups() const { return m_groups.keys(); }

    /// By the group's name, or else by the one member who handed in. Empty if it is none's.
    QString groupFor(const Submission& submission) const {
        const Student& first = submission.students.front();
        QStringList named = groups();
        named.removeIf([&](const QString& group) {
            return lettersOf(group) != lettersOf(first.group.isEmpty() ? first.name : first.group);
        });
        if (named.size() == 1)
            return named.first();
        // Moodle's number may be a group's.
        Student member = first;
        member.id = submission.system == u"moodle" ? QString() : member.id;
        const int idColumn = idColumnFor(submission.system);
        std::vector<const CsvSheet::Row*> rows;
        for (const CsvSheet::Row& row : m_table.rows()) {
            const bool hasId = idColumn >= 0 && !member.id.isEmpty() &&
                               comparableId(row.cells.value(idColumn)) == comparableId(member.id);
            const bool goesByName = idColumn < 0 || member.id.isEmpty() || submission.system.isEmpty();
            if (hasId || (goesByName && hasNameOf(m_table, row, member)))
                rows.push_back(&row);
        }
        return rows.size() == 1 && m_groups.contains(groupOf(*rows[0])) ? groupOf(*rows[0]) : QString();
    }

    std::vector<Student> membersOf(const QString& group, const QString& system) const {
        const int idColumn = idColumnFor(system);
        std::vector<Student> members;
        for (const CsvSheet::Row* row : m_groups[group]) {
            const QString cell = row->cells.value(idColumn);
            QString id = system == u"moodle" ? participantNumber(cell) : cell;
            const QString email = row->cells.filter("@").value(0);
            const QString name = tidyName(m_table.namesIn(*row).value(0, cell.isEmpty() ? email : cell));
            if (name.isEmpty())
                throw Error(Text::tr("Line %1 of the roster names no student.").arg(row->line));
            id = id.isEmpty() && system.isEmpty() ? name : id;
            members.push_back({system + u':' + (id.isEmpty() || id == name ? group + u'/' + name : id), name,
                               id, email, group});
        }
        return members;
    }

private:
    QString groupOf(const CsvSheet::Row& row) const {
        return m_spellings.at(comparableGroup(row.cells.value(m_column)));
    }

    int idColumnFor(const QString& system) const {
        if (system == u"moodle")
            return m_table.participantColumn();
        return m_table.column([&](const QString& heading) {
            return system.isEmpty() ? mayIdentifyStudents(heading) && !isGroupHeading(heading) &&
                                          !isFullNameHeading(heading) && !isFirstNameHeading(heading) &&
                                          !isLastNameHeading(heading)
                                    : holdsIdsOf(system, heading);
        });
    }

    StudentTable m_table;
    int m_column;
    /// The first of each group's, by comparableGroup().
    std::map<QString, QString> m_spellings;
    QMap<QString, std::vector<const CsvSheet::Row*>> m_groups;
};

} // namespace

QString applyRoster(const QByteArray& bytes, const QString& name, std::vector<Entrant>& entrants) {
    const Roster roster(bytes, name);
    QMap<QString, QString> handedInBy;
    QHash<QString, QString> groupOfMember;
    QStringList alone;
    for (const auto& [owner, own] : entrantsByOwner(entrants)) {
        const Submission submission = entrants[own.front()].submission;
        const QString label = submission.joined(&Student::name);
        const QString group = roster.groupFor(submission);
        if (group.isEmpty()) {
            alone << label;
            continue;
        }
        if (handedInBy.contains(group))
            throw Error(Text::tr("The group %1 has two submissions, by %2 and by %3. Take one of those "
                                 "students out of the "
                                 "group in the roster.")
                            .arg(group, handedInBy[group], label));
        handedInBy[group] = label;
        const std::vector<Student> members = roster.membersOf(group, submission.system);
        for (const Student& member : members) {
            if (const QString other = std::exchange(groupOfMember[member.key], group); !other.isEmpty())
                throw Error(
                    Text::tr("The roster has %1 twice: in %2 and in %3.").arg(member.name, other, group));
        }
        for (const EntrantId id : own)
            entrants[id].submission.students = members;
    }
    if (handedInBy.isEmpty())
        throw Error(
            Text::tr("No submission matches a group or a student of %1. Is it this assignment's roster?")
                .arg(name));
    QStringList absent = roster.groups();
    absent.removeIf([&](const QString& group) { return handedInBy.contains(group); });
    QStringList lines{
        Text::tr("Groups matched: %1. Their members: %2.").arg(handedInBy.size()).arg(groupOfMember.size())};
    if (!alone.isEmpty())
        lines << Text::tr("Not in any group in the roster, so left unchanged: %1.").arg(alone.join(", "));
    if (!absent.isEmpty())
        lines << Text::tr("Groups that submitted nothing: %1.").arg(absent.join(", "));
    return lines.join(u'\n');
}

} // namespace ringside
