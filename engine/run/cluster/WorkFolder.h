#pragma once

#include "bots/Bot.h"
#include "core/Match.h"

#include <QCborValue>
#include <QDir>

#include <set>

namespace ringside::cluster {

/// What one job array plays: consecutive tables, in pieces. A task's index is its piece.
struct JobBatch {
    QString jobName;
    /// A hash of the rules and the bots.
    QByteArray basis;
    int pieceSize = 1;
    std::vector<ScheduledMatch> tables;

    int first() const { return tables.front().slot.number; }
    int last() const { return tables.back().slot.number; }
    int pieceOf(int match) const { return (match - first()) / pieceSize; }
};

/// The folder beside a tournament file through which Ringside and its tasks talk. Each file appears whole,
/// and has a checksum for file systems where it may not.
class WorkFolder {
public:
    explicit WorkFolder(const QString& path) : m_folder(path) {}
    static WorkFolder of(const QString& tournamentPath);

    QString path() const { return m_folder.path(); }
    /// The rules and the bots, without results, so that no task opens the real file.
    QString setupPath() const { return m_folder.filePath("setup.ringside"); }

    /// How the run that has left it was played, if there is one.
    std::optional<ClusterOptions> options() const;
    /// Makes the folder if need be.
    void writeOptions(const ClusterOptions& options) const;

    std::optional<JobBatch> batch() const;
    void writeBatch(const JobBatch& batch) const;

    /// The first and last match of one file of records. Two may overlap, if a task has run twice.
    using Span = std::pair<int, int>;
    std::set<Span> spans() const;
    /// Nothing if it is damaged or gone.
    std::vector<MatchRecord> records(Span span) const;
    void writeRecords(std::span<const MatchRecord> records) const;
    void discard(Span span) const;

    /// The matches up to this one are in the tournament file.
    int stored() const;
    void writeStored(int match) const;

    /// Why a task has given up. Reading it removes it, so that the next run tries again.
    std::optional<QString> takeFailure(int piece) const;
    void writeFailure(int piece, const QString& message) const;
    /// The end of what a task printed.
    QString logOf(int piece) const;

    /// All but the options.
    void clear() const;
    void remove() const;

private:
    /// Undefined if it is damaged or gone.
    QCborValue read(const QString& name) const;
    void write(const QString& name, const QCborValue& value) const;

    QDir m_folder;
};

} // namespace ringside::cluster
