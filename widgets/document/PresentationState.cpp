#include "document/PresentationState.h"

#include "course/Aliases.h"

namespace ringside {

PresentationState::PresentationState(Document& source, bool usesAliases, QObject* parent)
    : QObject(parent), m_source(source), m_usesAliases(usesAliases) {
    replaceShown(0);
    connect(&source, &Document::changed, this, &PresentationState::catchUp);
    connect(&source.person(), &WindowHumanInput::promptChanged, this, &PresentationState::catchUp);
    if (source.tournament().rules().format->takesChanges())
        goToLatestRound();
}

void PresentationState::advance(Step step) {
    if (m_shown->tournament().schedule()->hasFinalStandings())
        return;
    m_awaited = step;
    catchUp();
}

std::optional<std::size_t> PresentationState::endOf(Step step) const {
    const ResultLog& results = m_source.tournament().results();
    const std::deque<ScheduledMatch>& unplayed = m_source.tournament().schedule()->pending();
    std::size_t end = m_shown->tournament().results().size();
    if (end == results.size())
        return std::nullopt;
    const auto roundOf = [](const Slot& slot) {
        return std::tuple(slot.stage, slot.round, slot.isUnranked());
    };
    const auto round = roundOf(results[end].slot);
    // A bye goes with a match.
    bool hasMatch = false;
    const auto belongs = [&](const Slot& slot, bool isBye) {
        return step == Step::Round ? roundOf(slot) == round : isBye || !std::exchange(hasMatch, true);
    };
    for (; end < results.size(); ++end) {
        if (const MatchResult result = results[end]; !belongs(result.slot, result.isBye()))
            return end;
    }
    return unplayed.empty() || !belongs(unplayed.front().slot, unplayed.front().isBye) ? std::optional(end)
                                                                                       : std::nullopt;
}

void PresentationState::catchUp() {
    if (!m_awaited)
        return;
    if (const std::optional<std::size_t> end = endOf(*m_awaited)) {
        m_earlierEnds.push_back(m_shown->tournament().results().size());
        m_awaited.reset();
        m_shown->takeResults(m_source.tournament().results(), *end);
    }
    emit changed();
}

void PresentationState::goBack() {
    m_awaited.reset();
    replaceShown(m_earlierEnds.empty() ? 0 : m_earlierEnds.back());
    m_earlierEnds.resize(m_earlierEnds.size() - (m_earlierEnds.empty() ? 0 : 1));
}

void PresentationState::goToStart() {
    m_earlierEnds.clear();
    goBack();
}

void PresentationState::goToLatestRound() {
    const Tournament& whole = m_source.tournament();
    const ResultLog& results = whole.results();
    const auto roundOf = [](const Slot& slot) {
        return std::tuple(slot.stage, slot.round, slot.isUnranked());
    };
    m_earlierEnds.assign(1, 0);
    for (std::size_t index = 1; index < results.size(); ++index) {
        if (!results[index].slot.isUnranked() &&
            roundOf(results[index].slot) != roundOf(results[index - 1].slot))
            m_earlierEnds.push_back(index);
    }
    // It may not have begun yet.
    if (!results.empty() && !whole.schedule()->hasFinalStandings() &&
        roundOf(whole.schedule()->pending().front().slot) != roundOf(results.back().slot))
        m_earlierEnds.push_back(results.size());
    goBack();
}

void PresentationState::setAliases(bool usesAliases) {
    m_usesAliases = usesAliases;
    replaceShown(m_shown->tournament().results().size());
}

void PresentationState::replaceShown(std::size_t results) {
    emit aboutToReplace();
    const Tournament& whole = m_source.tournament();
    Tournament unplayed(whole.rules(), whole.entrants(), whole.scheduleHistory());
    m_shown = std::make_unique<Document>(m_source.path(),
                                         m_usesAliases ? withAliases(unplayed) : std::move(unplayed));
    if (m_usesAliases)
        m_shown->selection().hideBotText();
    m_shown->selection().replay().hideLaterTurns();
    m_shown->takeResults(whole.results(), results);
    emit changed();
}

} // namespace ringside
