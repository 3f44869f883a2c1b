#include "entrants/Trial.h"

#include "core/Text.h"
#include "play/Sitting.h"

namespace ringside {
namespace {

constexpr int trialDecisions = 100;
constexpr int mostTrialMatches = 20;

/// What a trial has seen of the bot so far.
struct Examination {
    int decisions = 0;
    QString lastLine;
    QString lastFile;
};

class ExaminedPlayer : public Player {
public:
    ExaminedPlayer(std::unique_ptr<Player> player, Examination& examination)
        : m_player(std::move(player)), m_examination(examination) {}

    Move decide(const Question& question) override {
        m_examination = {m_examination.decisions + 1, question.asLine(), question.asFile()};
        return m_player->decide(question);
    }
    QByteArray leave(const Placing& placing) override { return m_player->leave(placing); }

private:
    std::unique_ptr<Player> m_player;
    Examination& m_examination;
};

/// The tournament's own, but for those that say who sits down when.
Settings trialSettings(const Rules& rules) {
    SettingValues values = rules.settings.values();
    for (const SettingSpec& spec : rules.game->settings()) {
        if (spec.type == SettingSpec::Type::Words)
            values.erase(spec.name);
    }
    return Rules(*rules.game, *rules.format, values, 0).settings;
}

Finding trialFinding(const SeatNote& note, const Examination& examination) {
    constexpr qsizetype mostOutputShown = 2000;
    QString detail = Text::tr("In a trial match: %1").arg(note.cause) + u'\n';
    detail += examination.lastFile.isEmpty()
                  ? Text::tr("It was asked: %1").arg(examination.lastLine)
                  : Text::tr("The position, as input.txt:") + u'\n' + examination.lastFile.trimmed();
    if (const QString output = printable(QString::fromUtf8(note.output.right(mostOutputShown))).trimmed();
        !output.isEmpty())
        detail += u'\n' + Text::tr("It printed:") + u'\n' + output;
    return {keyOf(note.verdict), Status::Rejected, detail, {}, 0, examination.lastFile};
}

} // namespace

Trial::Trial(const BuildContext& context)
    : m_context(context),
      m_settings(trialSettings(context.rules)),
      m_opening(context.rules.game->start(setupOf(0))) {
    for (m_opening->beginTurn(); const std::optional<Move> forced = m_opening->question().forcedMove();
         m_opening->beginTurn())
        m_opening->answer(*forced);
}

MatchSetup Trial::setupOf(int match) const {
    const auto [fewest, most] = m_context.rules.game->seats();
    const int seats = fewest + match % (std::min(most, 7) - fewest + 1);
    return {&m_settings, std::vector<EntrantId>(seats), deriveSeed(0, Chance::Check, {match}), {}};
}

Seat Trial::seatIn(int match, int index) const {
    const int seats = static_cast<int>(setupOf(match).entrants.size());
    return {m_context.rules.game,
            &m_settings,
            index,
            seats,
            {},
            deriveSeed(0, Chance::Check, {match, index}),
            m_context.workshop.isolation(),
            nullptr,
            m_context.workshop.stop()};
}

std::optional<Finding> Trial::run(const Bot& bot) const {
    const BotPointer opponent = builtinBot("random", *m_context.rules.game);
    Examination examination;
    for (int match = 0; match < mostTrialMatches && examination.decisions < trialDecisions; ++match) {
        const MatchSetup setup = setupOf(match);
        const int seats = static_cast<int>(setup.entrants.size());
        const int own = (firstQuestion().seat + match) % seats;
        Sitting sitting(*m_context.rules.game, setup);
        for (int index = 0; index < seats; ++index) {
            const Seat seat = seatIn(match, index);
            sitting.seat(0,
                         index == own ? std::make_unique<ExaminedPlayer>(bot.sit(seat), examination)
                                      : opponent->sit(seat),
                         false);
        }
        constexpr int mostTurns = 500;
        while (!sitting.state().isOver() && sitting.state().turnsDone() < mostTurns &&
               examination.decisions < 2 * trialDecisions)
            sitting.playTurn();
        if (const SeatNote note = sitting.finish().notes[own]; note.verdict != Verdict::Ok)
            return trialFinding(note, examination);
    }
    return std::nullopt;
}

} // namespace ringside
