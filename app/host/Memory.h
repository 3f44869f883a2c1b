#pragma once

#include <cstdint>
#include <vector>

#include <sys/types.h>

/// Goes by memory really used: one process at its peak, or all of them now with shared pages counted once. A
/// shared anonymous mapping counts in full, since its pages can stay in use while no process shows them.
bool exceedsMemory(const std::vector<pid_t>& processes, std::int64_t limitBytes);

/// The most that one of them, or one that has ended, has used.
std::int64_t peakMemory(const std::vector<pid_t>& processes);
