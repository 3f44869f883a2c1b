#pragma once

#include <QStringList>

#include <chrono>
#include <stop_token>

namespace ringside {

struct CommandResult {
    bool succeeded = false;
    QString output;
    QString complaint;
};

/// Runs one of the user's own programs, such as sbatch, unconfined and without the variables whose names
/// start with `hiddenPrefix`. One that passes `limit` has not succeeded. Throws Error if it is not installed,
/// and Cancelled after a stop.
CommandResult runExternalCommand(const QStringList& command, const QByteArray& input,
                                 std::chrono::seconds limit, const std::stop_token& stop,
                                 const QString& hiddenPrefix = {});

/// In decimal.
QString ownUserId();

} // namespace ringside
