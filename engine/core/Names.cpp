#include "core/Names.h"

#include "core/PathHints.h"
#include "core/Text.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace ringside {

QString tidyName(const QString& name) {
    constexpr int longestName = 80;
    // Those would turn round whatever follows the name.
    static const QRegularExpression directionMarks(R"([\x{202A}-\x{202E}\x{2066}-\x{2069}])");
    const QString line =
        printable(name.simplified().normalized(QString::NormalizationForm_C).remove(directionMarks));
    const bool splitsPair = line.size() > longestName && line[longestName].isLowSurrogate();
    return line.left(splitsPair ? longestName - 1 : longestName);
}

QString nameAfterFile(const QString& path) {
    const QString prefix = "player_";
    const QString stem = stemOf(path);
    const QString name = tidyName(stem.startsWith(prefix) ? stem.sliced(prefix.size()) : stem);
    return name.isEmpty() ? tidyName(path) : name;
}

QString voterName(const QStringList& memberNames) {
    return tidyName("voter(" + memberNames.join(u'+') + u')');
}

QStringList distinctNames(QStringList names) {
    QSet<QString> taken(names.begin(), names.end());
    QHash<QString, int> uses;
    for (QString& name : names) {
        int& use = uses[name];
        if (++use == 1)
            continue;
        const auto numbered = [&] { return QString("%1 (%2)").arg(name, QString::number(use)); };
        while (taken.contains(numbered()))
            ++use;
        name = numbered();
        taken.insert(name);
    }
    return names;
}

} // namespace ringside
