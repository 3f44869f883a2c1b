#pragma once

#include <QStringList>

namespace ringside {

// What the names of files and folders suggest. Paths have slashes, and none at their start.

/// "bot.py" for "src/bot.py".
QString fileNameOf(const QString& path);
/// "src/" for "src/bot.py" and for "src/old/"; empty at the top.
QString folderOf(const QString& path);
/// "bot" for "src/bot.py" and for "src/bot.py.txt".
QString stemOf(const QString& path);

/// How many words such as "old", "backup" or "template" it has. All of a student's files may lie in a folder
/// with one, so it is having more than another that counts.
int oldWordsIn(const QString& path);
/// The same for words such as "test".
int testWordsIn(const QString& path);
inline bool looksOld(const QString& path) {
    return oldWordsIn(path) > 0;
}
inline bool looksLikeTest(const QString& path) {
    return testWordsIn(path) > 0;
}
/// Whether its name has a word such as "opponent" or "random".
bool looksLikeOpponent(const QString& path);
/// "src" or "build": part of a program's layout, and seldom a bot of its own.
bool isLayoutFolder(const QString& name);
/// A folder for some of a class: "section 2", "late".
bool looksLikeSection(const QString& name);
/// "v2", "final" or "part1": something of a student's, and not a student.
bool looksLikeVersion(const QString& name);
/// Whether `stem` is `base` with such a word or a number after it, as "bot_v2" and "bot (1)" are of "bot".
bool isVariantOf(const QString& stem, const QString& base);
/// One such as "bot", which says nothing about whose it is.
bool isGenericName(const QString& name);

/// Source code, also in a language that Ringside cannot build.
bool looksLikeSource(const QString& path);
bool isHeader(const QString& path);
/// Whether a file that is no bot is still somebody's hand-in: a kim.pdf must not go unnoticed.
bool looksLikeSubmission(const QString& path);

} // namespace ringside
