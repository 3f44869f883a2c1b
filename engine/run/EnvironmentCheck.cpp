#include "run/EnvironmentCheck.h"

#include "core/Error.h"
#include "core/Text.h"
#include "platform/Environment.h"

#include <QRegularExpression>

namespace ringside {

namespace {

QString versionsOnlyIn(QStringList versions, const QStringList& others) {
    constexpr qsizetype maxShown = 8;
    versions.removeIf([&](const QString& version) { return others.contains(version); });
    // A conda environment lists dozens of libraries that nobody would know it by.
    static const QRegularExpression wellKnown("^(python|numpy|java|openjdk) ",
                                              QRegularExpression::CaseInsensitiveOption);
    std::ranges::stable_partition(versions,
                                  [](const QString& version) { return version.contains(wellKnown); });
    return versions.isEmpty()
               ? "–"
               : printable(versions.mid(0, maxShown).join(", ")) + (versions.size() > maxShown ? ", …" : "");
}

} // namespace

void requireEnvironment(const Rules& rules) {
    if (!rules.environment.isEmpty() && rules.environment != QStringList{"system"} &&
        environmentFolders().isEmpty())
        throw Error(
            Text::tr("The bots were tested in an environment with %1. Choose it with File > Environment, or "
                     "--env DIR. To use the system's programs instead, choose /usr. No bot was penalised.")
                .arg(versionsOnlyIn(rules.environment, {})));
}

QString environmentDifference(const Rules& rules) {
    QStringList stored = rules.environment;
    QStringList current = environmentVersions();
    for (QStringList* versions : {&stored, &current}) {
        versions->removeAll("system");
        versions->sort();
    }
    if (stored == current)
        return {};
    return Text::tr("The environment differs from the one that the bots were tested in, so results may "
                    "differ too.\nOnly then: %1\nOnly now: %2")
        .arg(versionsOnlyIn(stored, current), versionsOnlyIn(current, stored));
}

} // namespace ringside
