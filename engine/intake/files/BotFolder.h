#pragma once

#include "intake/files/FileItem.h"

#include <QSet>

namespace ringside {

/// An item, and its path in a bot's folder.
using PlacedItem = std::pair<QString, FileItem>;

/// Adds every file in and below `folder`, but for links.
void listFiles(const FileItem& folder, const QString& prefix, std::vector<PlacedItem>& files);
/// Reads `files` into `source`. Past a bot's limits, the largest are left out, and named.
void readBotFiles(std::vector<PlacedItem> files, BotSource& source);
/// The same for everything in and below `folder`.
void readBotFolder(const FileItem& folder, BotSource& source);

/// The files, without their suffixes, and the packages that a source file includes, imports or names.
QSet<QString> usedNames(const BotFile& user);
/// Whether the file at `path` is among those.
bool uses(const BotFile& user, const QString& path);

/// Adds a line to what `source` says was left out, unless it says enough already.
void noteLeftOut(BotSource& source, const Message& cause);

} // namespace ringside
