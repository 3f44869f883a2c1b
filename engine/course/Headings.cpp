#include "course/Headings.h"

#include <QHash>
#include <QRegularExpression>

namespace ringside {
namespace {

QRegularExpression headingPattern(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::UseUnicodePropertiesOption);
}

QString withoutAccents(const QString& text) {
    static const QRegularExpression marks(R"([\p{M}'’])");
    return text.toCaseFolded().normalized(QString::NormalizationForm_KD).remove(marks);
}

} // namespace

bool mayIdentifyStudents(const QString& heading) {
    static const QRegularExpression identifying = headingPattern(
        R"((\b|net|_|defined)s?id\b|user|login|mail|name|student|matri[kc]|nom|usuario|ident|apellido|correo|courriel)");
    return !heading.contains(u'@') && heading.contains(identifying);
}

bool describesStudents(const QString& heading) {
    static const QRegularExpression usual = headingPattern(
        R"(^user ?name$|^(student|sis \w+|integration)?( ?s?id)?$|^(section|e-?mail( address)?|identifier|id number|group|orgdefinedid|end-of-line indicator|display id|github_(username|id)|benutzername)$)");
    return heading.contains(usual) || isFirstNameHeading(heading) || isLastNameHeading(heading) ||
           isFullNameHeading(heading);
}

bool isFirstNameHeading(const QString& heading) {
    static const QRegularExpression first =
        headingPattern("^((first|given)([ _]?names?)?|forename|vorname|prénom|nombre)$");
    return heading.contains(first);
}

bool isLastNameHeading(const QString& heading) {
    static const QRegularExpression last =
        headingPattern(R"(^((last|family)([ _]?name)?|surname|nachname|nom de famille|apellido(s|\(s\))?)$)");
    return heading.contains(last);
}

bool isFullNameHeading(const QString& heading) {
    static const QRegularExpression full = headingPattern(
        "^(((full|student|sortable)[ _]?)?name|student|vollständiger name|nom( complet)?|nombre completo)$");
    return heading.contains(full);
}

bool isGroupHeading(const QString& heading) {
    static const QRegularExpression group =
        headingPattern("^(group|team|gruppe|groupe|grupo|gruppo|groep|équipe|equipo)([ _]?name)?$");
    return heading.contains(group);
}

bool holdsIdsOf(const QString& system, const QString& heading) {
    static const QHash<QString, QRegularExpression> headings{
        {"blackboard", headingPattern("^(user ?name|benutzername|nombre de usuario|nom d.utilisateur)$")},
        {"canvas", headingPattern("^(id|canvas.?user.?id)$")},
        {"github", headingPattern("^github.?(user.?name|login)$")},
        {"sakai", headingPattern("^(display )?id$")},
        {"gradescope", headingPattern("^(sid|student id)$")}};
    return headings.contains(system) && heading.contains(headings[system]);
}

QString titleOfHeading(QString heading) {
    static const QRegularExpression addition(
        R"((\s*\[[^\]]*\]| Points Grade( <[^>]*>)?)?\s*(\|\d+|\(\d+\))?$)");
    return heading.replace(u'（', u'(').replace(u'）', u')').remove(addition);
}

// Brightspace puts a # before an id.
QString comparableId(const QString& id) {
    static const QRegularExpression number(R"(^['#]?0*(\d+)(?:[.,]0{1,2})?$)");
    const QRegularExpressionMatch match = number.match(id);
    return match.hasMatch() ? match.captured(1)
                            : id.mid(id.startsWith(u'#') ? 1 : 0)
                                  .simplified()
                                  .normalized(QString::NormalizationForm_C)
                                  .toCaseFolded();
}

QString comparableName(const QString& name) {
    static const QRegularExpression gaps(R"([\s,_]+)");
    QStringList words = withoutAccents(comparableId(name)).split(gaps, Qt::SkipEmptyParts);
    words.sort();
    return words.join(u' ');
}

QString lettersOf(const QString& name) {
    // Team 1.1 is not team 11.
    static const QRegularExpression betweenDigits(R"((?<=\p{N})[^\p{L}\p{N}]+(?=\p{N}))");
    static const QRegularExpression others(R"((?<!\p{N})\.|\.(?!\p{N})|[^\p{L}\p{N}.])");
    return withoutAccents(name).replace(betweenDigits, ".").remove(others);
}

QString participantNumber(const QString& cell) {
    static const QRegularExpression participant(R"(^\p{L}[^\d@]*(\d+)$)");
    return comparableId(participant.match(cell).captured(1));
}

bool isSummaryLabel(const QString& cell) {
    static const QRegularExpression label = headingPattern(
        R"(^(\W*\b(averages?|avg|mean|median|mode|totals?|sum|count|max(imum)?|min(imum)?|highest|lowest|std|stdev|dev|standard|)"
        R"(deviation|class|course|overall|grand|grades?|scores?|points?|possible|out|of|weight|date|durchschnitt|mittelwert|)"
        R"(summe|gesamt|moyenne|médiane|somme|promedio|media|mediana|suma)\b)+\W*$|^=|^student, test$|^test student$)");
    return cell.contains(label);
}

} // namespace ringside
