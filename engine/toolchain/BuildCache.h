#pragma once

#include <QByteArray>

#include <optional>

/// What took long to make, kept in the user's cache folder under all that it depends on.
namespace ringside::buildCache {

/// Nothing if there is no such entry, or if it is damaged.
std::optional<QByteArray> read(const QByteArray& key);
/// Without a cache that can be written, everything still works and is built each time.
void write(const QByteArray& key, const QByteArray& value);
/// Drops what has not been used for a long time.
void prune();

} // namespace ringside::buildCache
