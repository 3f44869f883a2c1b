#pragma once

#include <QList>
#include <QRegularExpression>

namespace ringside {

struct Submission;

/// The setting `entry`: which of a student's files is the bot.
class EntryPattern {
public:
    /// Wildcard patterns, separated by spaces. Empty text matches everything.
    explicit EntryPattern(const QString& text);

    bool isSet() const { return !m_patterns.isEmpty(); }
    /// Whether a pattern, in any case, is the end of `path`, with or without its suffix, or a folder in it.
    bool matches(const QString& path) const;
    /// Sets aside the student's bots that it does not match, and takes back those that another had set aside.
    void applyTo(Submission& submission) const;

private:
    QList<QRegularExpression> m_patterns;
};

} // namespace ringside
