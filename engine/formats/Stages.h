#pragma once

#include "formats/Format.h"

namespace ringside {

/// The format that plays those one after another, each seeded by the one before. It lives for good. Throws
/// UsageError if they are too many.
const Format& inStages(const std::vector<const Format*>& stages);

/// formatsFor(), and then the combinations of them that courses and contests usually play.
std::vector<const Format*> offeredFormats(const Game& game);

// A stage's settings are called "2.best-of" for the second stage's `best-of`.

/// Those of one stage, from 0, under their plain names.
SettingSpecs specsOfStage(const Format& format, int stage, const Game& game);
QString nameInStage(const QString& name, int stage);
QString withoutStage(const QString& name);
/// With that stage's under their plain names too.
Settings settingsOfStage(Settings settings, int stage);
/// A plain name that `specs` have only for stages stands for every stage's, unless that is given too.
/// `groups` and `advance` stand for the first that has them.
SettingValues spreadOverStages(SettingValues values, const SettingSpecs& specs);

} // namespace ringside
