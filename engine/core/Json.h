#pragma once

#include "core/Message.h"

#include <QJsonObject>

namespace ringside {

/// A user's JSON file, in any encoding that editors save. Keys that are `known` but for their case are taken
/// as those. Throws Error, with the line, unless it is an object.
QJsonObject readJsonObject(const QByteArray& bytes, const QString& fileName, const QStringList& known);

/// A line for each key of what readJsonObject() returned that is not `known`.
Message unknownKeyWarnings(const QJsonObject& object, const QString& fileName, const QStringList& known);

} // namespace ringside
