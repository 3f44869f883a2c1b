#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <sys/stat.h>

/// The files that a sandbox began with, to put back after each match.
class FirstFiles {
public:
    /// It has just been written.
    void add(const std::string& path, std::string_view content, bool isExecutable);
    /// Leaves nothing else wherever a bot can write. False if that cannot be done.
    bool restore();

private:
    struct File {
        std::string path;
        std::string content;
        bool isExecutable = false;
        /// Set for Ringside's own files, which are many, and so stay for as long as they are unchanged.
        std::optional<struct stat> written;
    };

    std::vector<std::string> unchangedPaths() const;

    std::vector<File> m_files;
};
