#pragma once

#include "actions/FileToChange.h"
#include "core/Settings.h"

namespace ringside {

class Game;

/// Throws UsageError for a setting that is not the rubric's.
void changeRubric(const FileToChange& target, const SettingValues& values);
/// For a tournament whose game has a program: changes the settings that say how that is run, and reads a
/// referee's files again, or takes `game` in place of a Python game. Stored matches stand. Returns what came
/// of it, in words.
QString replaceGame(const FileToChange& target, const SettingValues& changed, const Game* game = nullptr);

} // namespace ringside
