#pragma once

#include "core/Settings.h"

namespace ringside {

/// Throws UsageError for a setting that is not the rubric's.
void changeRubric(const QString& path, const SettingValues& values);
/// For any tournament under a referee: reads the referee's files again, after changing any of its settings.
/// Stored matches stand. Returns what came of it, in words.
QString replaceReferee(const QString& path, const SettingValues& changed);

} // namespace ringside
