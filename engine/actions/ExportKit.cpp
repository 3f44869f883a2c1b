#include "actions/ExportKit.h"

#include "actions/ExportFiles.h"
#include "actions/OpenTournament.h"
#include "bots/Starters.h"
#include "core/PathHints.h"
#include "core/Text.h"
#include "games/python/PythonGame.h"
#include "model/Rubric.h"
#include "model/RulesFile.h"
#include "platform/Startup.h"

#include <QDir>
#include <QRegularExpression>

#include <set>

namespace ringside {
namespace {

struct KitPart {
    Keyword keyword;
    bool isBaseline = false;
    BotFiles files;
};

class Kit {
public:
    explicit Kit(const Tournament& tournament) : m_rules(tournament.rules()) {
        if (const Program* program = m_rules.game->program()) {
            for (const BotFile& file : program->files)
                addFileOfGame(file);
        }
        for (const BotFile& file : m_rules.support)
            add(supportPart(), "support/", file);
        if (!m_rules.game->program())
            partCalled(starterPart().keyword);
        for (const EntrantId id : baselinesOf(tournament)) {
            const Entrant& baseline = tournament.entrants()[id];
            static const QRegularExpression unsafe(R"([^\p{L}\p{N}-]+)");
            for (const BotFile& file : baseline.source.files)
                add(baselinePart(baseline.name),
                    "baselines/" + QString(baseline.name).replace(unsafe, "_") + u'/', file);
        }
    }

    const std::vector<KitPart>& parts() const { return m_parts; }
    const BotFiles& gameFiles() const { return m_gameFiles; }

    RulesFile rulesFile(bool hasSupport) const {
        const Program* program = m_rules.game->program();
        RulesFile file{python::isPythonGame(*m_rules.game) ? "game/" + program->command.value(0)
                                                           : m_rules.game->name(),
                       m_rules.format->name()};
        for (const SettingGroup& group : Rules::settingGroups(*m_rules.game, *m_rules.format)) {
            for (const SettingSpec& spec : group.specs) {
                if (group.isForClasses
                        ? spec.name == u"entry" || spec.name == u"purely-random"
                        : !QStringList{"purpose", "names", "title", "about"}.contains(spec.name))
                    file.values[spec.name] = m_rules.settings.text(spec.name);
            }
        }
        if (hasSupport)
            file.values["support"] = "support";
        if (program && !python::isPythonGame(*m_rules.game)) {
            QStringList words;
            for (QString word : program->command)
                words << u'\'' + word.replace(u'\'', R"('\'')") + u'\'';
            file.values["referee"] = words.join(u' ');
            file.values["referee-folder"] = m_gameFiles.empty() ? "" : "referee";
        }
        return file;
    }

private:
    static KitPart starterPart() { return {{"starter", Text::tr("The starter bot")}}; }
    static KitPart supportPart() { return {{"support", Text::tr("The files for every bot")}}; }
    static KitPart baselinePart(const QString& name) {
        return {{name, Text::tr("The source code of the baseline %1").arg(name)}, true};
    }

    /// Only guests that serve as baselines, and never a student's work of this or another semester.
    static std::set<EntrantId> baselinesOf(const Tournament& tournament) {
        std::set<EntrantId> found;
        if (tournament.rules().stage(0).format->hasBaselines())
            found.insert(tournament.baselines().begin(), tournament.baselines().end());
        for (const BaselineStep& step :
             baselineStepsOf(tournament.rules().settings.text("grade-baselines"))) {
            if (const std::optional<EntrantId> guest = baselineNamed(tournament.entrants(), step.baseline))
                found.insert(*guest);
        }
        std::erase_if(found, [&](EntrantId id) {
            const Entrant& guest = tournament.entrants()[id];
            return !guest.submission.system.isEmpty() || !guest.term.isEmpty() ||
                   guest.absence != Absence::None;
        });
        return found;
    }

    KitPart& partCalled(const Keyword& keyword) {
        const auto known =
            std::ranges::find(m_parts, keyword.label, [](const KitPart& part) { return part.keyword.label; });
        return known == m_parts.end() ? m_parts.emplace_back(KitPart{keyword}) : *known;
    }

    void add(const KitPart& kind, const QString& folder, BotFile file) {
        KitPart& part = partCalled(kind.keyword);
        part.isBaseline = kind.isBaseline;
        file.path.prepend(folder);
        part.files.push_back(std::move(file));
    }

    void addFileOfGame(const BotFile& file) {
        if (!python::isPythonGame(*m_rules.game))
            m_gameFiles.push_back({"referee/" + file.path, file.content, file.isExecutable});
        else if (file.path.startsWith("starter/"))
            add(starterPart(), {}, file);
        else if (file.path.startsWith("baselines/"))
            add(baselinePart(stemOf(file.path.section(u'/', 1, 1)).replace(u'_', u'-')), "game/", file);
        else if (!file.path.startsWith(runtimePath({})))
            m_gameFiles.push_back({"game/" + file.path, file.content, file.isExecutable});
    }

    const Rules& m_rules;
    BotFiles m_gameFiles;
    std::vector<KitPart> m_parts;
};

QByteArray kitReadme(const Rules& rules) {
    const bool hasRandom = std::ranges::count(rules.game->builtins(), QString("random"), &Builtin::name) > 0;
    const QString opponents = QString(hasRandom ? " builtin:random" : " OTHER_BOT")
                                  .repeated(std::max(rules.tableSize().min - 1, 1));
    QStringList parts{rules.game->title(), rules.game->rulesInBrief(rules.settings),
                      Text::tr("In Ringside, choose File > Practice Match > From a Kit, and open rules.json. "
                               "Or, in a terminal:"),
                      "    ringside-cli check --rules rules.json YOUR_BOT\n    ringside-cli match --rules "
                      "rules.json YOUR_BOT" +
                          opponents + u'\n'};
    parts.removeAll(QString());
    return parts.join("\n\n").toUtf8();
}

} // namespace

std::vector<Keyword> optionalKitParts(const Tournament& tournament) {
    std::vector<Keyword> keywords;
    std::ranges::transform(Kit(tournament).parts(), std::back_inserter(keywords), &KitPart::keyword);
    return keywords;
}

QStringList exportKit(const QString& path, const QString& folder, const QStringList& leftOut) {
    const Tournament tournament = openTournament(path, Tournament::Keeps::Standings);
    const Game& game = *tournament.rules().game;
    const Kit kit(tournament);
    QStringList keys{"baselines", "starter", "support"};
    for (const KitPart& part : kit.parts())
        keys << part.keyword.key;
    keys.removeDuplicates();
    for (const QString& key : leftOut) {
        if (!keys.contains(key))
            throw UsageError(
                Text::tr("The kit has no part \"%1\". %2").arg(key, suggestion(key, keys).text()));
    }
    requireEmptyFolder(folder);

    QStringList labels;
    for (const KitPart& part : kit.parts()) {
        if (leftOut.contains(part.keyword.key) || (part.isBaseline && leftOut.contains("baselines")))
            continue;
        labels << part.keyword.label;
        writeBotFiles(folder, part.files);
        for (const Keyword& language : part.files.empty() ? starterLanguages() : std::vector<Keyword>())
            writeStarter(folder + "/starter/" + language.key, game, language.key);
    }
    writeBotFiles(folder, kit.gameFiles());
    writeBotFiles(
        folder, {{"rules.json",
                  kit.rulesFile(!tournament.rules().support.empty() && !leftOut.contains("support")).text()},
                 {"README.txt", kitReadme(tournament.rules())}});
    return labels;
}

} // namespace ringside
