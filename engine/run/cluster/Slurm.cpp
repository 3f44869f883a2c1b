#include "run/cluster/Slurm.h"

#include "core/Error.h"
#include "core/Text.h"
#include "platform/ExternalCommand.h"

#include <QRegularExpression>

namespace ringside::cluster {
namespace {

constexpr std::chrono::seconds slurmTimeout{120};

QString askSlurm(const QStringList& command, const QByteArray& input, const std::stop_token& stop) {
    // The user's defaults for squeue could hide our jobs.
    const CommandResult run = runExternalCommand(command, input, slurmTimeout, stop, "SQUEUE_");
    if (!run.succeeded)
        throw Error(Text::tr("%1 failed:\n%2").arg(command.first(), run.complaint));
    return run.output;
}

/// "0-3,7", since the option's length has a limit.
QString rangesOf(const std::set<int>& indices) {
    QString text;
    for (const int index : indices) {
        if (!indices.contains(index - 1))
            text += u',' + QString::number(index);
        else if (!indices.contains(index + 1))
            text += u'-' + QString::number(index);
    }
    return text.mid(1);
}

/// `command` for each of the clusters, since scontrol and scancel take only one.
QList<QStringList> onEachCluster(const QStringList& command, const QStringList& clusters) {
    QList<QStringList> commands;
    for (const QString& cluster : clusters)
        commands << QStringList{command.first(), "--clusters=" + cluster} + command.sliced(1);
    return clusters.isEmpty() ? QList<QStringList>{command} : commands;
}

} // namespace

Slurm::Slurm(QString jobName, const QString& sbatchOptions)
    : m_jobName(std::move(jobName)),
      m_options(splitWords(sbatchOptions)),
      m_clusters(clustersIn(sbatchOptions)) {}

QStringList Slurm::clustersIn(const QString& sbatchOptions) {
    // -M may follow other letters that take no value, and sbatch takes --cluster too.
    static const QRegularExpression option("^(?:--clusters?(?:=(.*))?|-[HkOQsvW]*M(.+)?)$");
    // The other commands do not read this variable. They all read SLURM_CLUSTERS.
    QString clusters = qEnvironmentVariable("SBATCH_CLUSTERS");
    const QStringList words = splitWords(sbatchOptions);
    for (qsizetype index = 0; index < words.size(); ++index) {
        if (const QRegularExpressionMatch match = option.match(words[index]); match.hasMatch())
            clusters = match.lastCapturedIndex() > 0 ? match.captured(match.lastCapturedIndex())
                                                     : words.value(index + 1);
    }
    return clusters.split(u',', Qt::SkipEmptyParts);
}

void Slurm::requireInstalled(const std::stop_token& stop) {
    try {
        askSlurm({"sbatch", "--version"}, {}, stop);
    } catch (const Error& error) {
        throw Error(error.message() + u'\n' +
                    Text::tr("Run Ringside where you submit jobs, such as on the cluster's login node."));
    }
}

int Slurm::largestArray(const QString& sbatchOptions, const std::stop_token& stop) {
    static const QRegularExpression limit(R"(\b(?:MaxArraySize|max_array_tasks|MaxJobCount)\s*=\s*(\d+))",
                                          QRegularExpression::CaseInsensitiveOption);
    // Slurm's default. If scontrol cannot say, sbatch will explain what is wrong.
    constexpr int usual = 1001;
    std::optional<int> largest;
    try {
        QString configs;
        for (const QStringList& command :
             onEachCluster({"scontrol", "show", "config"}, clustersIn(sbatchOptions)))
            configs += askSlurm(command, {}, stop) + u'\n';
        for (const QRegularExpressionMatch& match : limit.globalMatch(configs))
            largest = std::min(largest.value_or(std::numeric_limits<int>::max()), match.captured(1).toInt());
    } catch (const Error&) {
        return usual;
    }
    return std::max(largest.value_or(usual), 1);
}

void Slurm::submit(const std::set<int>& indices, const QStringList& command, const QString& folder,
                   const std::stop_token& stop) const {
    QString script = "#!/bin/sh\nexec";
    for (QString word : command)
        script += " '" + word.replace(u'\'', R"('\'')") + u'\'';
    script += " >>\"task-$SLURM_ARRAY_TASK_ID.log\" 2>&1\n";
    // Slurm's own words, such as of a time limit, go there too, unless it would take the folder for a
    // pattern.
    const QString output = folder.contains(u'%') || folder.contains(u'\\') ? "/dev/null" : "task-%a.log";
    // Of two options the later holds, so the user can change only the first few.
    const QString job =
        askSlurm(QStringList{"sbatch", "--output=" + output, "--open-mode=append"} + m_options +
                     QStringList{"--parsable", "--chdir=" + folder, "--job-name=" + m_jobName,
                                 "--array=" + rangesOf(indices)},
                 script.toUtf8(), stop);
    if (job.isEmpty() || !job.front().isDigit())
        throw Error(Text::tr("sbatch did not submit a job. Check your sbatch options."));
}

std::map<int, Slurm::TaskState> Slurm::tasks(const std::stop_token& stop) const {
    // Other lines name a cluster.
    static const QRegularExpression task(R"(^(\d+) (\S+) ?(.*)$)", QRegularExpression::MultilineOption);
    QStringList command{
        "squeue",           "--all", "--array", "--noheader", "--user=" + ownUserId(), "--name=" + m_jobName,
        "--format=%K %t %r"};
    if (!m_clusters.isEmpty())
        command << "--clusters=" + m_clusters.join(u',');
    const QString list = askSlurm(command, {}, stop);
    std::map<int, TaskState> tasks;
    for (const QRegularExpressionMatch& match : task.globalMatch(list)) {
        TaskState& state = tasks[match.captured(1).toInt()];
        state.isRunning |= match.captured(2) == u"R";
        if (match.captured(2) == u"PD" && match.captured(3) != u"None")
            state.waitReason = printable(match.captured(3));
    }
    return tasks;
}

void Slurm::cancel() const noexcept {
    try {
        for (const QStringList& command :
             onEachCluster({"scancel", "--user=" + ownUserId(), "--name=" + m_jobName}, m_clusters))
            runExternalCommand(command, {}, std::chrono::seconds(5), {}, "SCANCEL_");
    } catch (const std::exception&) {
        // Without scancel, nothing can have been submitted from here.
        return;
    }
}

} // namespace ringside::cluster
