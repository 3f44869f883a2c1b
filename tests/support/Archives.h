#pragma once

#include <QByteArray>
#include <QString>

#include <vector>

namespace ringside::test {

struct Packed {
    /// Bytes, so that it can be in any encoding.
    QByteArray path;
    QByteArray content;
    /// Makes it a symbolic link to `content`.
    bool isLink = false;
};

QByteArray zipOf(const std::vector<Packed>& entries, const char* password = nullptr);
QByteArray tarOf(const std::vector<Packed>& entries, bool isCompressed);

/// A lab bot that always plays `move`. Its source is its own: no other name gives a duplicate.
QByteArray labSource(const QByteArray& name, const QByteArray& move);

/// A Blackboard attempt: its receipt, and its files.
std::vector<Packed> blackboardAttempt(const QByteArray& name, const QByteArray& username,
                                      const QByteArray& time, const std::vector<Packed>& files);
/// Six students' awkward work, from Blackboard. With the deadline of 2016-03-18, ann_lee's paper beats all
/// the rest.
QByteArray blackboardClass();

} // namespace ringside::test
