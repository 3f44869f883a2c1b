#include "document/Selection.h"

#include "actions/OpenTournament.h"
#include "course/Aliases.h"
#include "export/MatchLog.h"
#include "run/Verify.h"

namespace ringside {

Selection::Selection(QString path, const Tournament& tournament)
    : m_path(std::move(path)), m_tournament(tournament) {
    connect(&m_reading, &BackgroundJob::failed, this, &Selection::failed);
}

void Selection::select(const RowSubject& subject) {
    if (subject.entrant)
        m_subject.entrant = subject.entrant;
    if (subject.match && subject.match != m_subject.match) {
        m_subject.match = subject.match;
        m_followsRun = false;
        read(*subject.match, std::nullopt);
    }
    emit changed();
}

void Selection::clear() {
    m_reading.cancel();
    m_subject = {};
    m_record.reset();
    m_unstored.reset();
    m_followsRun = true;
    m_replay.load(m_live ? m_live->transcript() : nullptr, Replay::At::End);
    emit recordChanged();
    emit changed();
}

void Selection::forget() {
    m_live.reset();
    clear();
}

std::optional<EntrantId> Selection::entrantIn(int seat) const {
    if (!m_record && !m_live)
        return std::nullopt;
    const EntrantId entrant = (m_record ? m_record->result.seats : m_live->seats())[seat].entrant;
    return entrant < std::ssize(m_tournament.entrants()) ? std::optional(entrant) : std::nullopt;
}

void Selection::showLive(std::optional<int> seat) {
    if (!m_live)
        return;
    if (seat)
        m_live->transcript()->showOnlyWhatIsSeenFrom(*seat);
    if (m_replay.transcript() != m_live->transcript())
        clear();
    else
        m_replay.takeGrowth();
}

void Selection::takeLiveUpdate(const LiveUpdate& update) {
    if (update.isFirst)
        m_live = std::make_unique<LiveMatch>(m_tournament.rules(), update);
    else
        m_live->apply(update);
    m_live->transcript()->showEverything(m_showsEverything);
    if (m_followsRun)
        showLive();
    else if (update.isFirst)
        emit recordChanged();
}

void Selection::followResults(bool isRunning) {
    const int stored = static_cast<int>(m_tournament.results().size());
    if (m_live && isRunning && m_live->slot().number > stored)
        return;
    const bool isOneTable = m_tournament.rules().format->seatsEveryoneTogether();
    const std::unique_ptr<LiveMatch> ended = std::move(m_live);
    // A ladder at rest shows its last match, so that its table is never bare.
    const bool showsLatest = isOneTable || (!isRunning && m_tournament.rules().format->takesChanges() &&
                                            m_tournament.rules().seats().max > 2);
    const int latest = isOneTable || !ended ? stored : ended->slot().number;
    if (isOneTable && stored == 0 && m_tournament.schedule()) {
        // The table, waiting for its first turn.
        const MatchResult seated = MatchResult::unplayed(m_tournament.schedule()->pending().front());
        takeLiveUpdate({.slot = seated.slot, .seats = seated.seats, .names = m_tournament.namesIn(seated)});
    } else if (m_followsRun && (showsLatest || ended) && latest > 0 && latest <= stored) {
        if (std::exchange(m_subject.match, latest) != latest)
            read(latest, std::nullopt);
    } else if (ended && m_followsRun) {
        clear();
    } else if (ended) {
        emit recordChanged();
    }
}

void Selection::showEverything(bool isShown) {
    m_showsEverything = isShown;
    if (!m_live)
        return;
    m_live->transcript()->showEverything(isShown);
    m_replay.takeGrowth();
}

void Selection::showUnstored(MatchRecord record, std::optional<int> turn) {
    m_live.reset();
    m_unstored = std::make_shared<const MatchRecord>(std::move(record));
    m_unstoredTurn = turn;
    m_subject.match = m_unstored->result.slot.number;
    read(*m_subject.match, turn ? std::optional(0) : std::nullopt);
}

void Selection::showPlaythrough(int playthrough) {
    if (m_subject.match)
        read(*m_subject.match, playthrough);
}

void Selection::makeFrames(Isolation isolation) {
    if (m_subject.match)
        read(*m_subject.match, m_playthrough, isolation);
}

void Selection::read(int match, std::optional<int> playthrough, std::optional<Isolation> playsAgain) {
    const MatchResult result = m_unstored ? m_unstored->result : m_tournament.results()[match - 1];
    m_reading.start([this, path = m_path, rules = m_tournament.rulesAt(match),
                     names = m_tournament.namesIn(result), result, playthrough, playsAgain,
                     unstored = m_unstored,
                     hidesBotText = m_hidesBotText](const BackgroundJob::Context& context) {
        MatchRecord stored;
        if (unstored)
            stored = *unstored;
        else
            stored = playsAgain
                         ? playMatchAgain(path, result.slot.number, {.isolation = *playsAgain}, context.stop)
                         : readMatch(path, result);
        const auto record =
            std::make_shared<const MatchRecord>(hidesBotText ? withoutBotText(stored) : stored);
        const int shown =
            std::min(playthrough.value_or(record->lastPlaythrough()), record->lastPlaythrough());
        const std::shared_ptr<const Transcript> transcript =
            shown < 0 ? nullptr : transcriptOf(rules, names, *record, shown);
        context.post([this, record, shown, transcript] {
            m_record = record;
            m_playthrough = shown;
            m_replay.load(transcript, m_followsRun ? Replay::At::End : Replay::At::Start);
            emit recordChanged();
            m_replay.setPlaying(!m_followsRun);
            if (const std::optional<int> turn = std::exchange(m_unstoredTurn, {}); turn && m_unstored)
                m_replay.seek(*turn);
        });
    });
}

} // namespace ringside
