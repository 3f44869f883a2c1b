#include "runner/cluster/Slurm.h"

#include "core/Error.h"
#include "core/Text.h"
#include "sandbox/Tool.h"

#include <QRegularExpression>

namespace ringside::cluster {
namespace {

constexpr std::chrono::seconds slurmPatience{120};

QString askSlurm(const QStringList& command, const QByteArray& input, const std::stop_token& stop) {
    // The user's defaults for squeue could hide our jobs.
    const ToolRun run = runTool(command, input, slurmPatience, stop, "SQUEUE_");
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

} // namespace

void Slurm::requireInstalled(const std::stop_token& stop) {
    try {
        askSlurm({"sbatch", "--version"}, {}, stop);
    } catch (const Error& error) {
        throw Error(error.message() + u'\n' +
                    Text::tr("Run Ringside where you submit jobs, such as on the cluster's login node."));
    }
}

int Slurm::largestArray(const std::stop_token& stop) {
    static const QRegularExpression limit(R"(\b(?:MaxArraySize|max_array_tasks|MaxJobCount)\s*=\s*(\d+))",
                                          QRegularExpression::CaseInsensitiveOption);
    // Slurm's default. If scontrol cannot say, sbatch will explain what is wrong.
    constexpr int usual = 1001;
    std::optional<int> largest;
    try {
        for (const QRegularExpressionMatch& match :
             limit.globalMatch(askSlurm({"scontrol", "show", "config"}, {}, stop)))
            largest = std::min(largest.value_or(std::numeric_limits<int>::max()), match.captured(1).toInt());
    } catch (const Error&) {
        return usual;
    }
    return std::max(largest.value_or(usual), 1);
}

void Slurm::submit(const std::set<int>& indices, const QStringList& command, const QString& folder,
                   const QStringList& options, const std::stop_token& stop) const {
    QString script = "#!/bin/sh\nexec";
    for (QString word : command)
        script += " '" + word.replace(u'\'', R"('\'')") + u'\'';
    script += " >>\"task-$SLURM_ARRAY_TASK_ID.log\" 2>&1\n";
    // Slurm's own words, such as of a time limit, go there too, unless it would take the folder for a
    // pattern.
    const QString output = folder.contains(u'%') || folder.contains(u'\\') ? "/dev/null" : "task-%a.log";
    // Of two options the later holds, so the user can change only the first few.
    const QString job = askSlurm(QStringList{"sbatch", "--output=" + output, "--open-mode=append"} + options +
                                     QStringList{"--parsable", "--chdir=" + folder, "--job-name=" + m_jobName,
                                                 "--array=" + rangesOf(indices)},
                                 script.toUtf8(), stop);
    if (job.isEmpty() || !job.front().isDigit())
        throw Error(Text::tr("With those options, sbatch submits no job."));
}

std::map<int, bool> Slurm::tasks(const std::stop_token& stop) const {
    std::map<int, bool> tasks;
    const QString list = askSlurm({"squeue", "--all", "--array", "--noheader", "--user=" + ownUserId(),
                                   "--name=" + m_jobName, "--format=%K %t"},
                                  {}, stop);
    for (const QString& line : list.split(u'\n', Qt::SkipEmptyParts))
        tasks[line.section(u' ', 0, 0).toInt()] |= line.endsWith(" R");
    return tasks;
}

void Slurm::cancel() const noexcept {
    try {
        runTool({"scancel", "--user=" + ownUserId(), "--name=" + m_jobName}, {}, std::chrono::seconds(5), {},
                "SCANCEL_");
    } catch (const std::exception&) {
        // Without scancel, nothing can have been submitted from here.
        return;
    }
}

} // namespace ringside::cluster
