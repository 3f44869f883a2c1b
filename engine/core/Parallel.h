#pragma once

#include <functional>
#include <stop_token>

namespace ringside {

/// The number of processors.
int defaultJobs();

/// Calls `work` for each index below `count`, on up to `jobs` threads. The first exception stops the rest,
/// through the token that `work` is given, and is thrown again here.
void forEachInParallel(int count, int jobs, const std::stop_token& stop,
                       const std::function<void(int index, const std::stop_token& stop)>& work);

} // namespace ringside
