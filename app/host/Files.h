#pragma once

#include <string>
#include <string_view>
#include <vector>

/// Empty if it cannot be read. Never follows a link, and never waits on a pipe.
std::string readFile(const std::string& path, std::size_t maxBytes = 1U << 16U);
/// Replaces whatever is at `path`, making its folders. Sets errno on failure.
bool writeFile(const std::string& path, std::string_view content, bool isExecutable);
bool writeAll(int descriptor, std::string_view bytes);
bool readAll(int descriptor, void* bytes, std::size_t size);

std::vector<std::string> listFolder(const std::string& path);
/// Removes a file, or a folder with all that it holds.
void removeTree(const std::string& path);

/// False if anything is left in it but the paths in `kept`.
bool emptyFolder(const std::string& path, const std::vector<std::string>& kept = {});

/// The pieces of `text` that each end with `terminator`.
std::vector<std::string> split(std::string_view text, char terminator);
