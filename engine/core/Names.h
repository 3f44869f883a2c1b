#pragma once

#include <QStringList>

namespace ringside {

/// A name that fits on one line of any table.
QString tidyName(const QString& name);
/// "kim" for player_kim.c.
QString nameAfterFile(const QString& path);
QString voterName(const QStringList& memberNames);
/// Tells namesakes apart: the second "kim" becomes "kim (2)".
QStringList distinctNames(QStringList names);

} // namespace ringside
