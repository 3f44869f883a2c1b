#include "formats/Stages.h"

#include "core/Error.h"
#include "core/Text.h"
#include "formats/StagedPairing.h"

#include <map>
#include <mutex>

namespace ringside {

namespace {

class StagedFormat : public Format {
public:
    explicit StagedFormat(std::vector<const Format*> stages) : m_stages(std::move(stages)) {}

    std::vector<const Format*> stages() const override { return m_stages; }
    QString name() const override { return joined(&Format::name, ","); }
    QString title() const override { return joined(&Format::title, " → "); }
    QString description() const override {
        return Text::tr("Several stages in one tournament. The best bots of each stage go on to the next, "
                        "seeded by their results.");
    }
    bool seatsOnlyTwo() const override { return std::ranges::any_of(m_stages, &Format::seatsOnlyTwo); }
    bool gradesByTier() const override { return std::ranges::any_of(m_stages, &Format::gradesByTier); }
    bool crownsWinner() const override { return m_stages.back()->crownsWinner(); }

    bool hasAllMeet(const PairingSetup& setup, EntrantId guest) const override {
        const StagePlan first(*this, 0, setup, setup.field);
        return first.groups.size() == 1 && m_stages.front()->hasAllMeet(first.groups.front(), guest);
    }

    SettingSpecs settings(const Game& game) const override {
        SettingSpecs all;
        for (int stage = 0; stage < std::ssize(m_stages); ++stage) {
            for (SettingSpec& spec : specsOfStage(*this, stage, game)) {
                spec.name = nameInStage(spec.name, stage);
                all.push_back(std::move(spec));
            }
        }
        return all;
    }

    std::vector<Column> figures() const override {
        std::vector<Column> all;
        for (int stage = 0; stage < std::ssize(m_stages); ++stage) {
            for (const Column& figure : figuresOfStage(*this, stage))
                all.push_back({QString("stage%1_%2").arg(stage + 1).arg(figure.key),
                               figure.key == u"group" && stage == 0
                                   ? figure.title
                                   : Text::tr("%1 in stage %2").arg(figure.title).arg(stage + 1),
                               figure.kind});
        }
        return all;
    }

    QString problem(const PairingSetup& setup) const override {
        std::vector<EntrantId> field = setup.field;
        for (int stage = 0; stage < std::ssize(m_stages); ++stage) {
            const StagePlan plan(*this, stage, setup, field);
            if (const QString problem = plan.problem(); !problem.isEmpty())
                return Text::tr("Stage %1 (%2): %3")
                    .arg(QString::number(stage + 1), m_stages[stage]->title(), problem);
            field = plan.likelyQualifiers();
        }
        return {};
    }

    std::unique_ptr<Pairing> start(const PairingSetup& setup) const override {
        return stagedPairing(*this, setup);
    }

private:
    QString joined(QString (Format::*part)() const, const QString& separator) const {
        QStringList parts;
        for (const Format* stage : m_stages)
            parts << (stage->*part)();
        return parts.join(separator);
    }

    std::vector<const Format*> m_stages;
};

} // namespace

const Format& inStages(const std::vector<const Format*>& stages) {
    if (stages.size() > maxStages)
        throw UsageError(Text::tr("A tournament can have at most %1 stages.").arg(maxStages));
    static std::mutex mutex;
    static std::map<std::vector<const Format*>, StagedFormat> made;
    const std::lock_guard lock(mutex);
    return made.try_emplace(stages, stages).first->second;
}

std::vector<const Format*> offeredFormats(const Game& game) {
    const QStringList duels{"baselines,single-elimination", "baselines,double-elimination",
                            "baselines,round-robin", "round-robin,single-elimination",
                            "swiss,single-elimination"};
    const QStringList tables{"baselines,knockout", "round-robin,knockout"};
    std::vector<const Format*> formats = formatsFor(game);
    for (const QString& name :
         (game.hasDuels() ? duels : QStringList()) + (game.seats().max > 2 ? tables : QStringList()))
        formats.push_back(&findFormat(name, game));
    return formats;
}

SettingSpecs specsOfStage(const Format& format, int stage, const Game& game) {
    const std::vector<const Format*> stages = format.stages();
    SettingSpecs specs = stages[stage]->settings(game);
    for (SettingSpec& spec : specs) {
        // The stage before has decided the seeding.
        spec.isUnused |= stage > 0 && spec.name == u"seeding";
        if (spec.name == u"tie-breaks" && stage + 1 < std::ssize(stages))
            spec.defaultValue = (stages[stage]->name() == u"swiss" ? "buchholz " : "") +
                                QString("head-to-head score-difference");
    }
    if (stage + 1 == std::ssize(stages))
        return specs;
    if (stages[stage]->takesGroups())
        specs.push_back(SettingSpec::integer(
            "groups", 1, 1, maxGroups, Text::tr("Groups"),
            Text::tr("The bots are divided into this many groups, which play separately.")));
    specs.push_back(SettingSpec::integer(
        "advance", 0, 0, 10'000, Text::tr("Bots that go on"),
        Text::tr("How many go on to the next stage, from each group if there are groups. 0 = all.")));
    return specs;
}

QString nameInStage(const QString& name, int stage) {
    return QString::number(stage + 1) + u'.' + name;
}

QString withoutStage(const QString& name) {
    return name.section(u'.', -1);
}

Settings settingsOfStage(Settings settings, int stage) {
    for (const SettingValues all = settings.values(); const auto& [name, value] : all) {
        if (name.startsWith(nameInStage({}, stage)))
            settings.reset({.name = withoutStage(name), .defaultValue = value});
    }
    return settings;
}

SettingValues spreadOverStages(SettingValues values, const SettingSpecs& specs) {
    for (const SettingValues given = values; const auto& [name, value] : given) {
        if (std::ranges::count(specs, name, &SettingSpec::name) > 0)
            continue;
        for (const SettingSpec& spec : specs) {
            if (withoutStage(spec.name) != name || spec.isUnused)
                continue;
            values.erase(name);
            values.try_emplace(spec.name, value);
            if (name == u"groups" || name == u"advance")
                break;
        }
    }
    return values;
}

} // namespace ringside
