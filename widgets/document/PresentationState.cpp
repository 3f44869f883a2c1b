#include "document/PresentationState.h"

#include "course/Aliases.h"

namespace ringside {

PresentationState::PresentationState(Document& source, bool usesAliases, QObject* parent)
    : QObject(parent), m_source(source), m_usesAliases(usesAliases) {
    replaceShown(0);
    connect(&source, &Document::changed, this, &PresentationState::catchUp);
}

void PresentationState::advance(Step step) {
    if (m_shown->tournament().schedule()->hasFinalStandings())
        return;
    m_awaited = step;
    catchUp();
}

std::optional<std::size_t> PresentationState::endOf(Step step) const {
    const std::deque<ScheduledMatch>& pending = m_shown->tournament().schedule()->pending();
    const int round = pending.front().slot.round;
    auto end = step == Step::Round
                   ? std::ranges::find_if(
                         pending, [round](const ScheduledMatch& table) { return table.slot.round != round; })
                   : std::ranges::find(pending, false, &ScheduledMatch::isBye);
    // A bye goes with a match.
    if (step == Step::Match && end != pending.end())
        end = std::find_if(end + 1, pending.end(), [](const ScheduledMatch& table) { return !table.isBye; });
    const std::size_t results = m_shown->tournament().results().size() + (end - pending.begin());
    return results <= m_source.tournament().results().size() ? std::optional(results) : std::nullopt;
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
    m_shown->takeResults(whole.results(), results);
    emit changed();
}

} // namespace ringside
