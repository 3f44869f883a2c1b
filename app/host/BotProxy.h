#pragma once

#include <string>

// A door is what a referee starts in place of a bot: a link to this program, beside a socket that Ringside
// answers. It passes its standard input and output through that, so the bot stays in a sandbox of its own.

/// Makes the doors in the current folder, as links to `program`. Sets errno on failure.
bool createProxies(int count, const std::string& program);

/// Whether a program that was started as `path` is a door.
bool isProxy(const std::string& path);

/// Returns the exit status, once the bot has ended.
int runProxy(const std::string& path);
