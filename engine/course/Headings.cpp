#include "course/Headings.h"

#include <QHash>
#include <QRegularExpression>

namespace ringside {

QString keyHeadingOf(const QString& system) {
    return QHash<QString, QString>{{"blackboard", "Username"}, {"canvas", "ID"}, {"moodle", "Identifier"}}
        .value(system, "Username, SID, ID");
}

bool mayHoldKeys(const QString& heading, const QString& system) {
    static const QRegularExpression identifying(
        R"((\b|net|_)s?id\b|user|login|mail|name|student|matrik|nom|usuario|ident)",
        QRegularExpression::CaseInsensitiveOption);
    if (system == u"canvas")
        return heading.compare(u"ID", Qt::CaseInsensitive) == 0;
    // Moodle's headings are in the teacher's language, and its cells are known by their form.
    if (system == u"moodle")
        return !heading.isEmpty() && !heading.back().isDigit();
    return heading.contains(identifying);
}

bool describesStudents(const QString& heading) {
    static const QRegularExpression usual(
        R"(^((first|last|full|user) ?)?name$|^(student|sis \w+|integration)?( ?s?id)?$|^(section|e-?mail( address)?|identifier)$)",
        QRegularExpression::CaseInsensitiveOption);
    return heading.contains(usual);
}

QString titleOfHeading(QString heading) {
    static const QRegularExpression addition(R"((\s*\[[^\]]*\])?\s*(\|\d+|\(\d+\))?$)");
    return heading.remove(addition);
}

QString comparableId(const QString& id, const QString& system) {
    static const QRegularExpression number(R"(^'?0*(\d+)(?:[.,]0{1,2})?$)");
    static const QRegularExpression marks(R"([\p{M}'’])");
    static const QRegularExpression gaps(R"([\s,_]+)");
    if (const QRegularExpressionMatch match = number.match(id); match.hasMatch())
        return match.captured(1);
    if (!system.isEmpty())
        return id.simplified().normalized(QString::NormalizationForm_C).toCaseFolded();
    QStringList words = id.toCaseFolded()
                            .normalized(QString::NormalizationForm_D)
                            .remove(marks)
                            .split(gaps, Qt::SkipEmptyParts);
    words.sort();
    return words.join(u' ');
}

QString keyInCell(const QString& cell, const QString& system) {
    static const QRegularExpression participant(R"(^\p{L}[^\d@]*(\d+)$)");
    return comparableId(system == u"moodle" ? participant.match(cell).captured(1) : cell, system);
}

} // namespace ringside
