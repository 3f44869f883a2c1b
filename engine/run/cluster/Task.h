#pragma once

#include "bots/Bot.h"

namespace ringside::cluster {

/// One task of a job array: plays what has no record yet of its piece of the batch in `folder`. It does
/// nothing if the batch is no longer that of `jobName`.
void runTask(const QString& folder, const QString& jobName, int piece, const RunOptions& runOptions,
             const std::stop_token& stop);

} // namespace ringside::cluster
