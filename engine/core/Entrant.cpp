#include "core/Entrant.h"

#include <QHash>
#include <QSet>

#include <algorithm>

namespace ringside {

const BotFile* BotSource::entryFile() const {
    const auto file = std::ranges::find(files, entry, &BotFile::path);
    return file == files.end() ? nullptr : &*file;
}

Status Entrant::status() const {
    Status worst = isChecked ? Status::Ok : Status::Unchecked;
    for (const Finding& finding : findings)
        worst = std::max(worst, finding.status);
    return worst;
}

QString Entrant::failedPosition() const {
    const auto failure =
        std::ranges::find_if(findings, [](const Finding& finding) { return !finding.position.isEmpty(); });
    return failure == findings.end() ? QString() : failure->position;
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
