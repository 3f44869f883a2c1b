#pragma once

#include <QString>

namespace ringside {

/// The shapes and text of `svg`, without whatever could load a file or refer to itself: images, links, style
/// sheets, scripts and entities. Empty if it is not well formed.
QByteArray safeSvg(const QString& svg);

} // namespace ringside
