#pragma once

#include "core/Keywords.h"

#include <vector>

namespace ringside {

/// Each with its own name for itself. English comes first.
std::vector<Keyword> interfaceLanguages();

/// From now on Ringside's texts, Qt's own and numbers on screen are in the language with that key. An empty
/// one follows the system, and any other gives English. Call it on the main thread.
void useLanguage(const QString& key);
/// Whether Ringside's texts are.
bool isInEnglish();

} // namespace ringside
