#include "host/Memory.h"

#include "host/Files.h"

#include <algorithm>
#include <cstdlib>
#include <map>

#include <sys/resource.h>

namespace {

using SharedSizes = std::map<std::int64_t, std::int64_t>;

std::string processFile(pid_t process, const char* name) {
    return readFile("/proc/" + std::to_string(process) + '/' + name, 8U << 20U);
}

std::int64_t bytesAfter(const std::string& text, const std::string& key) {
    const std::size_t position = text.find('\n' + key);
    return position == std::string::npos ? 0
                                         : std::strtoll(&text[position + key.size() + 1], nullptr, 10) * 1024;
}

/// Adds the size of each shared anonymous object that the process maps, by its inode.
void addSharedObjects(pid_t process, const std::string& status, SharedSizes& sizes) {
    // Most of one can be unmapped again and still hold its pages, so each counts for at least this.
    constexpr std::int64_t least = 8 << 20;
    const std::string maps = processFile(process, "maps");
    // A process can hide its map. Then all that is not plainly private is taken for shared.
    if (maps.empty() && bytesAfter(processFile(process, "status"), "VmSize:") > 0)
        sizes[-process] =
            bytesAfter(status, "VmSize:") - bytesAfter(status, "VmData:") - bytesAfter(status, "VmStk:");
    if (maps.find("/dev/zero") == std::string::npos)
        return;
    for (const std::string& line : split(maps, '\n')) {
        // "start-end permissions offset device inode path"
        const std::vector<std::string> fields = split(line, ' ');
        if (fields.size() < 5 || !fields[1].ends_with('s') || line.find("/dev/zero") == std::string::npos)
            continue;
        const auto hexadecimal = [](const char* text) {
            return static_cast<std::int64_t>(std::strtoull(text, nullptr, 16));
        };
        const std::int64_t length = hexadecimal(&line[line.find('-') + 1]) - hexadecimal(line.c_str());
        std::int64_t& size = sizes[std::strtoll(fields[4].c_str(), nullptr, 10)];
        size = std::max({size, hexadecimal(fields[2].c_str()) + length, least});
    }
}

} // namespace

bool exceedsMemory(const std::vector<pid_t>& processes, std::int64_t limitBytes) {
    SharedSizes sharedObjects;
    std::vector<std::int64_t> resident;
    std::int64_t total = 0;
    for (const pid_t process : processes) {
        const std::string status = processFile(process, "status");
        if (bytesAfter(status, "VmHWM:") > limitBytes)
            return true;
        addSharedObjects(process, status, sharedObjects);
        total += resident.emplace_back(bytesAfter(status, "VmRSS:") - bytesAfter(status, "RssShmem:"));
    }
    for (const auto& [inode, size] : sharedObjects)
        limitBytes -= size;
    if (total <= limitBytes)
        return false;
    // Slower, but it does not count the pages that a fork shares twice.
    total = 0;
    for (std::size_t index = 0; index < processes.size(); ++index) {
        const std::string rollup = processFile(processes[index], "smaps_rollup");
        total +=
            rollup.empty() ? resident[index] : bytesAfter(rollup, "Pss:") - bytesAfter(rollup, "Pss_Shmem:");
    }
    return total > limitBytes;
}

std::int64_t peakMemory(const std::vector<pid_t>& processes) {
    rusage ended{};
    getrusage(RUSAGE_CHILDREN, &ended);
    std::int64_t peak = ended.ru_maxrss * 1024;
    for (const pid_t process : processes)
        peak = std::max(peak, bytesAfter(processFile(process, "status"), "VmHWM:"));
    return peak;
}
