#include "host/FirstFiles.h"

#include "host/Files.h"
#include "platform/SupervisorProtocol.h"

#include <algorithm>

#include <unistd.h>

namespace {

using ringside::supervisor::botFolder;
using ringside::supervisor::runtimeFolder;

std::string fullPath(const std::string& path) {
    return botFolder + ('/' + path);
}

std::optional<struct stat> runtimeFileStatus(const std::string& path) {
    struct stat status{};
    return path.starts_with(std::string(runtimeFolder) + '/') && lstat(fullPath(path).c_str(), &status) == 0
               ? std::optional(status)
               : std::nullopt;
}

bool isUnchanged(const struct stat& before, const std::optional<struct stat>& now) {
    return now && now->st_ino == before.st_ino && now->st_size == before.st_size &&
           now->st_ctim.tv_sec == before.st_ctim.tv_sec && now->st_ctim.tv_nsec == before.st_ctim.tv_nsec;
}

bool isFolder(const std::string& path) {
    struct stat status{};
    return lstat(path.c_str(), &status) == 0 && S_ISDIR(status.st_mode);
}

} // namespace

void FirstFiles::add(const std::string& path, std::string_view content, bool isExecutable) {
    m_files.push_back({path, std::string(content), isExecutable, runtimeFileStatus(path)});
}

// All of them or none, so that a folder always lists its files in the same order.
std::vector<std::string> FirstFiles::unchangedPaths() const {
    std::vector<std::string> paths;
    for (const File& file : m_files) {
        if (file.written && !isUnchanged(*file.written, runtimeFileStatus(file.path)))
            return {};
        if (file.written)
            paths.push_back(fullPath(file.path));
    }
    if (paths.empty() || !isFolder(botFolder) || !isFolder(fullPath(runtimeFolder)))
        return {};
    paths.insert(paths.end(), {botFolder, fullPath(runtimeFolder)});
    return paths;
}

bool FirstFiles::restore() {
    const std::vector<std::string> kept = unchangedPaths();
    if (!emptyFolder("/dev/shm") || !emptyFolder("/tmp", kept))
        return false;
    const bool hasFolder = kept.empty()
                               ? mkdir(botFolder, 0700) == 0
                               : emptyFolder(botFolder, kept) && emptyFolder(fullPath(runtimeFolder), kept) &&
                                     chmod(botFolder, 0700) == 0;
    return hasFolder && chdir(botFolder) == 0 && std::ranges::all_of(m_files, [&](File& file) {
               if (file.written && !kept.empty())
                   return true;
               const bool isWritten = writeFile(file.path, file.content, file.isExecutable);
               file.written = runtimeFileStatus(file.path);
               return isWritten;
           });
}
