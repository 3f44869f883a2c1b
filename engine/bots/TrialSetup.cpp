#include "bots/TrialSetup.h"

#include "core/Error.h"
#include "core/Text.h"
#include "toolchain/ToolCheck.h"

namespace ringside {

TrialSetup::TrialSetup(const BuildContext& context) : m_context(context), m_settings(context.rules.settings) {
    // Those say who sits down when.
    for (const SettingSpec& spec : context.rules.game->settings()) {
        if (spec.type == SettingSpec::Type::Words)
            m_settings.reset(spec);
    }
    m_opening = context.rules.game->start(setupOf(0));
    while (!m_firstQuestion) {
        const Step step = m_opening->next();
        const auto* ask = std::get_if<step::Ask>(&step);
        if (std::holds_alternative<step::Result>(step))
            throw Error(Text::deferred("With these settings, a match ends before any bot has moved."));
        if (const std::optional<Move> forced = ask ? ask->question->forcedMove() : std::nullopt)
            m_opening->answer(*forced);
        else if (ask)
            m_firstQuestion = ask->question;
    }
}

MatchSetup TrialSetup::setupOf(int match) const {
    const auto [min, max] = m_context.rules.game->seats();
    const int seats = min + match % (std::min(max, 7) - min + 1);
    return {&m_settings, std::vector<EntrantId>(seats), deriveSeed(0, SeedPurpose::Check, {match}), {}};
}

Seat TrialSetup::seatIn(int match, int index) const {
    return {.game = m_context.rules.game.get(),
            .settings = &m_settings,
            .index = index,
            .seatCount = static_cast<int>(setupOf(match).entrants.size()),
            .seed = deriveSeed(0, SeedPurpose::Check, {match, index}),
            .isolation = m_context.builder.isolation(),
            .stop = m_context.builder.stop()};
}

QByteArray trialIdentity(const BotSource& source, const MatchRules& rules, const Settings& settings) {
    QStringList parts{"trial 3",
                      RINGSIDE_VERSION,
                      rules.game->name(),
                      keyOf(source.interface),
                      source.entry + source.function,
                      source.hash()};
    for (const SettingSpecs& specs : {rules.game->settings(), BotLimits::specs()}) {
        for (const SettingSpec& spec : specs)
            parts << settings.text(spec.name);
    }
    for (const BotFiles& files :
         {rules.support, rules.game->program() ? rules.game->program()->files : BotFiles()})
        parts << BotSource{.files = files}.hash();
    return parts.join(u'\n').toUtf8() + toolchainIdentity();
}

std::optional<QString> TrialSetup::recall(const BotSource& source) const {
    return Builder::recall(trialIdentity(source, m_context.rules, m_settings));
}

void TrialSetup::remember(const BotSource& source, const QString& codes) const {
    Builder::remember(trialIdentity(source, m_context.rules, m_settings), codes);
}

Finding blameFor(Finding forfeit, const Builder& builder) {
    if (forfeit.detail.english().contains("compiled by a more recent version of the Java Runtime"))
        return {missingToolchainCode, Status::Rejected,
                Text::deferred("It was compiled for a newer Java than this computer has. Install that "
                               "version, or ask for the source code.")};
    try {
        if (forfeit.code == keyOf(Verdict::Crash))
            requireWorkingIfNamed(forfeit.detail.english(), builder);
        return forfeit;
    } catch (const MissingToolchain& missing) {
        return {missingToolchainCode, Status::Rejected, missing.message()};
    }
}

} // namespace ringside
