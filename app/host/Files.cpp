#include "host/Files.h"

#include <algorithm>
#include <array>
#include <cerrno>

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

std::string readFile(const std::string& path, std::size_t maxBytes) {
    std::string content;
    const int file = open(path.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return content;
    std::array<char, 8192> chunk{};
    for (ssize_t size = 0; content.size() < maxBytes && (size = read(file, chunk.data(), chunk.size())) > 0;)
        content.append(chunk.data(), size);
    close(file);
    return content;
}

bool writeFile(const std::string& path, std::string_view content, bool isExecutable) {
    for (std::size_t slash = path.find('/'); slash != std::string::npos; slash = path.find('/', slash + 1))
        mkdir(path.substr(0, slash).c_str(), 0755);
    removeTree(path);
    const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, isExecutable ? 0755 : 0644);
    if (file < 0)
        return false;
    const bool written = writeAll(file, content);
    return close(file) == 0 && written;
}

bool writeAll(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR)
            return false;
        bytes.remove_prefix(written < 0 ? 0 : written);
    }
    return true;
}

bool readAll(int descriptor, void* bytes, std::size_t size) {
    for (std::size_t filled = 0; filled < size;) {
        const ssize_t received = read(descriptor, static_cast<char*>(bytes) + filled, size - filled);
        if (received == 0 || (received < 0 && errno != EINTR))
            return false;
        filled += received < 0 ? 0 : received;
    }
    return true;
}

std::vector<std::string> listFolder(const std::string& path) {
    std::vector<std::string> names;
    DIR* folder = opendir(path.c_str());
    if (!folder)
        return names;
    while (const dirent* entry = readdir(folder)) {
        const std::string name = entry->d_name;
        if (name != "." && name != "..")
            names.push_back(name);
    }
    closedir(folder);
    return names;
}

void removeTree(const std::string& path) {
    if (unlink(path.c_str()) != 0 && errno == EISDIR && emptyFolder(path))
        rmdir(path.c_str());
}

bool emptyFolder(const std::string& path, const std::vector<std::string>& kept) {
    chmod(path.c_str(), 0755);
    const std::string prefix = path + '/';
    const auto isKept = [&](const std::string& name) { return std::ranges::count(kept, prefix + name) > 0; };
    std::vector<std::string> names = listFolder(path);
    std::erase_if(names, isKept);
    for (const std::string& name : names)
        removeTree(prefix + name);
    return names.empty() || std::ranges::all_of(listFolder(path), isKept);
}

std::vector<std::string> split(std::string_view text, char terminator) {
    std::vector<std::string> pieces;
    for (std::size_t end = text.find(terminator); end != std::string_view::npos;
         end = text.find(terminator)) {
        pieces.emplace_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    return pieces;
}
