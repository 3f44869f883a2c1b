#pragma once

#include <QStringList>

#include <stop_token>

namespace ringside::cli {

class Arguments;

/// The exit status of a command.
enum ExitStatus : std::uint8_t { Done = 0, Failed = 1, WrongUsage = 2 };

struct Command {
    QString name;
    QString operands; ///< "FILE BOTS…"
    QString summary;
    int minOperands = 0;
    int maxOperands = 0; ///< Negative for any number.
    QStringList options;
    ExitStatus (*run)(const Arguments&, const std::stop_token&) = nullptr;
};

} // namespace ringside::cli
