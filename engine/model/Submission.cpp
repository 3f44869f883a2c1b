#include "model/Submission.h"

#include "core/Text.h"

namespace ringside {

QString Version::title() const {
    QString when = Text::tr("Attempt %1").arg(attempt);
    if (!time.isEmpty())
        when += ", " + QString(time).replace(u'T', u' ');
    if (isMarkedLate)
        when += ", " + Text::tr("marked late");
    const bool isSetAside = isBot() && setAside != SetAside::No;
    return when + ": " + origin + (isSetAside ? " (" + keywordOf(setAside).label + u')' : QString());
}

QString Submission::joined(QString Student::* part) const {
    QStringList parts;
    for (const Student& student : isStudents() ? students : std::vector<Student>())
        parts << student.*part;
    return parts.join(", ");
}

} // namespace ringside
