#include "platform/ExternalCommand.h"

#include "core/Encoding.h"
#include "core/Error.h"
#include "core/Text.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QStandardPaths>

#include <unistd.h>

namespace ringside {

CommandResult runExternalCommand(const QStringList& command, const QByteArray& input,
                                 std::chrono::seconds limit, const std::stop_token& stop,
                                 const QString& hiddenPrefix) {
    const QString program = QStandardPaths::findExecutable(command.first());
    if (program.isEmpty())
        throw Error(Text::tr("%1: command not found").arg(command.first()));
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& name : environment.keys()) {
        if (!hiddenPrefix.isEmpty() && name.startsWith(hiddenPrefix))
            environment.remove(name);
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    // So that Ctrl-C reaches only Ringside.
    process.setChildProcessModifier([] { setsid(); });
    process.start(program, command.sliced(1));
    process.write(input);
    process.closeWriteChannel();
    for (const QDeadlineTimer deadline(limit); process.state() != QProcess::NotRunning;
         process.waitForFinished(20)) {
        if (stop.stop_requested() || deadline.hasExpired())
            process.kill();
    }
    if (stop.stop_requested())
        throw Cancelled();
    const bool hasExited =
        process.error() != QProcess::FailedToStart && process.exitStatus() == QProcess::NormalExit;
    const QString complaint = printable(decodeText(process.readAllStandardError())).trimmed();
    return {hasExited && process.exitCode() == 0, decodeText(process.readAllStandardOutput()),
            complaint.isEmpty() && !hasExited ? Text::tr("%1 did not answer.").arg(command.first())
                                              : complaint};
}

QString ownUserId() {
    return QString::number(getuid());
}

} // namespace ringside
