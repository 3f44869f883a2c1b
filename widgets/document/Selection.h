#pragma once

#include "document/Job.h"
#include "document/Replay.h"
#include "store/Tournament.h"

namespace ringside {

/// The entrant and the match that every view of a tournament highlights, and that match's replay.
class Selection : public QObject {
    Q_OBJECT

public:
    Selection(QString path, const Tournament& tournament);

    const Subject& subject() const { return m_subject; }
    /// What `subject` does not name stays selected.
    void select(const Subject& subject);
    void clear();

    /// The selected match, once it has been read from the file.
    const MatchRecord* record() const { return m_record.get(); }
    int attempt() const { return m_attempt; }
    void showAttempt(int attempt);
    Replay& replay() { return m_replay; }

signals:
    void changed();
    void recordChanged();
    void failed(const ringside::Problem& problem);

private:
    /// Reads the last attempt if none is named.
    void read(int match, std::optional<int> attempt);

    QString m_path;
    const Tournament& m_tournament;
    Subject m_subject;
    std::shared_ptr<const MatchRecord> m_record;
    int m_attempt = 0;
    Replay m_replay;
    Job m_reading;
};

} // namespace ringside
