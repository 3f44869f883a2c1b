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
    explicit Slurm(QString jobName) : m_jobName(std::move(jobName)) {}

    static void requireInstalled(const std::stop_token& stop);
    /// The most tasks in one array that the cluster allows.
    static int largestArray(const std::stop_token& stop);

    /// Each task runs `command` in `folder`, and logs there as task-INDEX.log.
    void submit(const std::set<int>& indices, const QStringList& command, const QString& folder,
                const QStringList& options, const std::stop_token& stop) const;

    /// The tasks that have not ended, by index, and whether each is running.
    std::map<int, bool> tasks(const std::stop_token& stop) const;

    /// As far as it can within a moment.
    void cancel() const noexcept;

private:
    QString m_jobName;
};

} // namespace ringside::cluster
