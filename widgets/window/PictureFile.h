#pragma once

#include "core/Keywords.h"

#include <QPicture>

namespace ringside {

class Document;
class IntervalPlot;

/// The pictures that a tournament has now. Their keys suit a file's name.
std::vector<Keyword> picturesOf(Document& document, bool usesAliases);

/// One of those, whole and in light colours, whatever the window shows. Its bounding rectangle is its page.
QPicture drawPicture(Document& document, const QString& key, bool usesAliases);
QPicture drawPlot(Document& document, const IntervalPlot& plot, bool usesAliases);

/// As SVG, PNG or PDF, by the path's suffix. Any thread may call it. Throws Error.
void savePicture(const QPicture& picture, const QString& path);

} // namespace ringside
