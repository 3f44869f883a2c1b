#pragma once

#include <QVariantMap>

namespace ringside {

/// Fills the Mustache template of that name in resources/pages, escaping every text. A section is left out if
/// its value is false or empty. With "hasReplays", the page may run replay.js and no other script.
QByteArray renderPage(const QString& name, QVariantMap values);

/// Whether Ringside wrote that page.
bool isOwnPage(const QByteArray& start);

} // namespace ringside
