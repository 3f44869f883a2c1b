#pragma once

#include "core/Error.h"

#include <QStringList>

namespace ringside {

/// The tournament that an action is done to.
struct FileToChange {
    // NOLINTNEXTLINE(google-explicit-constructor): most callers have nothing more to say.
    FileToChange(QString path, QString reason = {}, bool keepsGrades = false)
        : path(std::move(path)), reason(std::move(reason)), keepsGrades(keepsGrades) {}

    QString path;
    /// For the history.
    QString reason;
    /// An action that would change the grades of a class that has played then throws GradesWouldChange.
    bool keepsGrades;
};

/// Nothing has been changed.
class GradesWouldChange : public Error {
public:
    GradesWouldChange(const QStringList& changes, bool areFinal)
        : Error(changes.join(u'\n')), count(static_cast<int>(changes.size())), areFinal(areFinal) {}

    int count;
    /// False if they depend on matches that would still have to be played.
    bool areFinal;
};

} // namespace ringside
