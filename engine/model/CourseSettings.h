#pragma once

#include "core/Settings.h"

#include <QDateTime>

namespace ringside {

class Format;

/// Which of a student's files is the bot.
SettingSpec entrySetting();
/// Those that decide who plays.
SettingSpecs courseSettings();
/// Those that decide only grades and ratings, and so can be changed at any time.
SettingSpecs rubricSettings();
/// The same, with those marked that do nothing in `format`.
SettingSpecs rubricSettings(const Format& format);
/// Whether it is a class or a contest. It can be changed with the rubric.
SettingSpec purposeSetting();

/// Whether bots go by their own names or their students'.
SettingSpec namesSetting();

/// The title and the organiser's text.
SettingSpecs audienceSettings();

/// Invalid for empty text. Throws UsageError for anything else that is no time.
QDateTime deadlineOf(const QString& text);
/// Throws UsageError, naming `what`, unless `text` is a grade. A decimal comma is taken too.
double gradeOf(const QString& text, const QString& what);
/// The grades for being unbeaten after tier 1, 2, …
std::vector<double> tierGradesOf(const QString& text);

} // namespace ringside
