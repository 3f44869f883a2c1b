#pragma once

#include "document/BackgroundJob.h"
#include "document/LiveMatch.h"
#include "document/Replay.h"

namespace ringside {

/// The entrant and the match that every view of a tournament highlights, and that match's replay.
/// Until the user picks a match, it follows the one that is played live, if there is one.
class Selection : public QObject {
    Q_OBJECT

public:
    Selection(QString path, const Tournament& tournament);

    const RowSubject& subject() const { return m_subject; }
    /// What `subject` does not name stays selected.
    void select(const RowSubject& subject);
    /// Goes back to following the run.
    void clear();
    /// Lets go of the tournament's matches, before it is replaced.
    void forget();
    /// From now on, matches are read without what bots and referees wrote.
    void hideBotText() { m_hidesBotText = true; }
    /// For a lecture: a person's match hides nothing.
    void showEverything(bool isShown);
    /// Selects a match that is in no file. Its replay stops at `turn`, or else at its end.
    void showUnstored(MatchRecord record, std::optional<int> turn);

    /// The selected match, once it has been read from the file.
    const MatchRecord* record() const { return m_record.get(); }
    int playthrough() const { return m_playthrough; }
    void showPlaythrough(int playthrough);
    /// Plays the selected match again, for the frames that were not stored.
    void makeFrames(Isolation isolation);
    Replay& replay() { return m_replay; }
    /// Who is in a seat of the replay. Nobody for a latecomer whose match is not stored yet.
    std::optional<EntrantId> entrantIn(int seat) const;

    const LiveMatch* live() const { return m_live.get(); }
    bool showsLive() const { return m_live && m_followsRun; }
    /// As seen from `seat`, if one is given.
    void showLive(std::optional<int> seat = {});
    void takeLiveUpdate(const LiveUpdate& update);
    /// Catches up with the results. `isRunning` is false once a match in progress has been abandoned.
    void followResults(bool isRunning);

signals:
    void changed();
    /// The user has asked to see the selected match.
    void opened();
    /// Another match, or attempt, is shown.
    void recordChanged();
    void failed(const ringside::JobError& problem);

private:
    /// Reads the last attempt if none is named.
    void read(int match, std::optional<int> playthrough, std::optional<Isolation> playsAgain = {});

    QString m_path;
    const Tournament& m_tournament;
    RowSubject m_subject;
    std::shared_ptr<const MatchRecord> m_record;
    int m_playthrough = 0;
    std::unique_ptr<LiveMatch> m_live;
    bool m_followsRun = true;
    bool m_hidesBotText = false;
    bool m_showsEverything = false;
    std::shared_ptr<const MatchRecord> m_unstored;
    std::optional<int> m_unstoredTurn;
    Replay m_replay;
    BackgroundJob m_reading;
};

} // namespace ringside
