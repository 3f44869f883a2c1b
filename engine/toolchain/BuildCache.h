#pragma once

#include <QCborValue>

#include <optional>

/// What took long to make, kept in the user's cache folder under all that it depends on.
namespace ringside::buildCache {

/// Nothing if there is no such entry, or if it is damaged.
std::optional<QCborValue> read(const QCborValue& key);
/// Without a cache that can be written, everything still works and is built each time.
void write(const QCborValue& key, const QCborValue& value);
/// Drops what has not been used for a long time.
void prune();

} // namespace ringside::buildCache
