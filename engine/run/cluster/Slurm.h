#pragma once

#include <QStringList>

#include <map>
#include <set>
#include <stop_token>

namespace ringside::cluster {

/// One run's job arrays, known by their name alone, so that nothing has to be remembered of them. Failures
/// are Errors with Slurm's own message.
class Slurm {
public:
    struct TaskState {
        bool isRunning = false;
        /// Slurm's word for why it is pending, such as "Priority"; empty if it gives none.
        QString waitReason;
    };

    /// `sbatchOptions` are the user's, which may name other clusters than the local one.
    Slurm(QString jobName, const QString& sbatchOptions);

    /// Those that sbatch submits to under these options and the environment; empty for its default.
    static QStringList clustersIn(const QString& sbatchOptions);

    static void requireInstalled(const std::stop_token& stop);
    /// The most tasks in one array that the cluster allows.
    static int largestArray(const QString& sbatchOptions, const std::stop_token& stop);

    /// Each task runs `command` in `folder`, and logs there as task-INDEX.log.
    void submit(const std::set<int>& indices, const QStringList& command, const QString& folder,
                const std::stop_token& stop) const;

    /// The tasks that have not ended, by index.
    std::map<int, TaskState> tasks(const std::stop_token& stop) const;

    /// As far as it can within a moment.
    void cancel() const noexcept;

private:
    QString m_jobName;
    QStringList m_options;
    QStringList m_clusters;
};

} // namespace ringside::cluster
