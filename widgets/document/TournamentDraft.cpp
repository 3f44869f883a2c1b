#include "document/TournamentDraft.h"

#include "core/Text.h"
#include "course/Deadline.h"
#include "games/python/PythonGame.h"
#include "model/Tournament.h"

#include <QDir>
#include <QStandardPaths>

namespace ringside {

void TournamentDraft::choose(const Game& newGame, const Format& newFormat) {
    for (const SettingSpec& spec :
         game->name() == newGame.name() && format == &newFormat ? SettingSpecs() : format->settings(*game))
        values.erase(spec.name);
    // One game's own defaults are not another's.
    for (const Game* each :
         game->name() == newGame.name() ? std::vector<const Game*>() : std::vector{game.get(), &newGame}) {
        for (const auto& [name, value] : each->defaults())
            values.erase(name);
        for (const SettingSpec& spec : python::isPythonGame(*each) ? each->settings() : SettingSpecs())
            values.erase(spec.name);
    }
    game = newGame.shared_from_this();
    format = &newFormat;
}

void TournamentDraft::forgetChecks() {
    std::copy_n(entrants.begin(), std::min(entrants.size(), checked.size()), checked.begin());
}

TournamentDraft TournamentDraft::from(const Tournament& tournament) {
    TournamentDraft draft;
    draft.game = tournament.rules().game;
    draft.format = tournament.rules().format;
    if (python::isPythonGame(*draft.game))
        draft.gamePath = python::originOf(*draft.game);
    draft.support = tournament.rules().support;
    draft.values = tournament.rules().settings.values();

    draft.entrants = remainingEntrants(tournament.entrants());
    draft.imports = tournament.imports();
    const auto gone = std::ranges::count_if(tournament.entrants(), [](const Entrant& entrant) {
        return entrant.absence == Absence::Withdrawn || entrant.absence == Absence::Disqualified;
    });
    draft.carriedOver = Text::tr("Carried over: the rules, your decisions, and the latest versions of %n "
                                 "bot(s). Not carried over: results, regrades and changed names.",
                                 nullptr, static_cast<int>(draft.entrants.size()));
    if (gone > 0)
        draft.carriedOver +=
            u' ' + Text::tr("%n withdrawn or disqualified bot(s) left out.", nullptr, static_cast<int>(gone));
    return draft;
}

std::vector<Entrant> TournamentDraft::checkedByDeadline() const {
    std::vector<Entrant> preview = checked;
    const Settings settings = rules().settings;
    for (Entrant& entrant : preview) {
        Entrant inTime = entrant;
        applyDeadline(inTime, settings);
        std::ranges::copy(deadlineFindings(inTime, settings), std::back_inserter(entrant.findings));
    }
    return preview;
}

Rules TournamentDraft::rules() const {
    const bool isContest = values.contains("purpose") && values.at("purpose") == u"contest";
    SettingValues fitting;
    for (const SettingGroup& group : Rules::settingGroups(*game, *format)) {
        for (const SettingSpec& spec : group.specs) {
            // A contest's wizard hides those, so any that were typed for a class must not count.
            const bool isHidden =
                isContest && group.isForClasses && spec.name != u"entry" && spec.name != u"support";
            if (const auto value = values.find(spec.name); value != values.end() && !isHidden)
                fitting.insert(*value);
        }
    }
    Rules rules(*game, *format, fitting, seed);
    rules.support = support;
    return rules;
}

QString expandedPath(const QString& typed) {
    const QString path = typed.trimmed();
    return path.startsWith("~/") ? QDir::homePath() + path.sliced(1) : path;
}

QString defaultTournamentFolder() {
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    const QDir folder((QDir(documents).exists() ? documents : QDir::homePath()) + "/Ringside");
    folder.mkpath(".");
    return folder.path();
}

QString unusedTournamentPath(const QString& folder, const QString& name) {
    QString path = QDir(folder).filePath(name + ".ringside");
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = QDir(folder).filePath(QString("%1 %2.ringside").arg(name, QString::number(number)));
    return path;
}

} // namespace ringside
