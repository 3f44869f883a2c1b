#include "document/Selection.h"

#include "reports/MatchLog.h"
#include "store/TournamentFile.h"

namespace ringside {

Selection::Selection(QString path, const Tournament& tournament)
    : m_path(std::move(path)), m_tournament(tournament) {
    connect(&m_reading, &Job::failed, this, &Selection::failed);
}

void Selection::select(const Subject& subject) {
    if (subject.entrant)
        m_subject.entrant = subject.entrant;
    if (subject.match && subject.match != m_subject.match) {
        m_subject.match = subject.match;
        read(*subject.match, std::nullopt);
    }
    emit changed();
}

void Selection::clear() {
    m_reading.cancel();
    m_subject = {};
    m_record.reset();
    m_replay.load(nullptr);
    emit recordChanged();
    emit changed();
}

void Selection::showAttempt(int attempt) {
    if (m_subject.match)
        read(*m_subject.match, attempt);
}

void Selection::read(int match, std::optional<int> attempt) {
    const MatchResult result = m_tournament.results().at(match - 1);
    m_reading.start([this, path = m_path, rules = m_tournament.rules(), names = m_tournament.namesIn(result),
                     result, attempt](const Job::Context& context) {
        const TournamentFile file(path, TournamentFile::Access::Read);
        const auto record = std::make_shared<const MatchRecord>(file.record(result));
        const int shown = std::min(attempt.value_or(record->lastAttempt()), record->lastAttempt());
        const std::shared_ptr<const Transcript> transcript =
            shown < 0 ? nullptr : transcriptOf(rules, names, *record, shown);
        context.post([this, record, shown, transcript] {
            m_record = record;
            m_attempt = shown;
            m_replay.load(transcript);
            emit recordChanged();
            m_replay.setPlaying(true);
        });
    });
}

} // namespace ringside
