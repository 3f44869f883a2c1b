#pragma once

#include "core/Match.h"

#include <QPoint>

class QWidget;

namespace ringside {

class Document;

/// Opens the one match at once, or offers several in a menu at `position` on the screen. With none it selects
/// only `entrant`.
void openMatches(Document& document, EntrantId entrant, const std::vector<int>& matches, QWidget* parent,
                 const QPoint& position);

} // namespace ringside
