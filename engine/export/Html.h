#pragma once

#include <QString>

namespace ringside {

/// `text` as text, in an element or an attribute.
QString escaped(const QString& text);

/// An element that holds `text`.
QString element(const QString& tag, const QString& text);

/// All before a page's content: it needs nothing from anywhere else, and may load nothing.
QString pageHead(const QString& title);

/// Whether Ringside wrote that page.
bool isOwnPage(const QByteArray& start);

} // namespace ringside
