#pragma once

#include "bots/BotInterface.h"
#include "core/Finding.h"

namespace ringside {

/// The matches in which bots are tried, at tables of every small size. They are the same for everyone,
/// whatever the tournament's seed.
class TrialSetup {
public:
    /// `context` must outlive it.
    explicit TrialSetup(const BuildContext& context);
    Q_DISABLE_COPY_MOVE(TrialSetup)
    ~TrialSetup() = default;

    MatchSetup setupOf(int match) const;
    Seat seatIn(int match, int index) const;
    Seat firstSeat() const { return seatIn(0, firstQuestion().seat); }
    /// The first real choice of the first match.
    const Question& firstQuestion() const { return *m_firstQuestion; }

    /// The codes of the findings of a bot that has passed under the same settings and tools.
    std::optional<QString> recall(const BotSource& source) const;
    void remember(const BotSource& source, const QString& codes) const;

private:
    const BuildContext& m_context;
    Settings m_settings;
    std::unique_ptr<Referee> m_opening;
    const Question* m_firstQuestion = nullptr;
};

/// All that the outcome of a bot's trial under those settings depends on.
QByteArray trialIdentity(const BotSource& source, const MatchRules& rules, const Settings& settings);

/// The forfeit, unless a compiler or a runtime that the bot started is at fault.
Finding blameFor(Finding forfeit, const Builder& builder);

} // namespace ringside
