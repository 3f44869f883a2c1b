#pragma once

#include "core/Keywords.h"
#include "core/Message.h"

#include <vector>

namespace ringside {

/// Why a file that was given does not play.
enum class SetAside : std::uint8_t {
    No,
    Clutter,
    Libraries,
    DownloadRecord,
    NoSubmission,
    Unreadable,
    NoAccess,
    HandedOut,
    CourseProgram,
    Test,
    OldCopy,
    SameCopy,
    InArchive,
    Compiled,
    NotEntry,
    Helper,
    OtherProgram,
    OtherBot,
    OtherAttempt,
    OutsideBot,
};

QString keyOf(SetAside reason);
Keyword keywordOf(SetAside reason);
/// Throws Error for a key that names no reason.
SetAside setAsideFromKey(const QString& key);

/// A file, or a folder with all that is in it, that is part of no entrant.
struct SetAsideFile {
    /// Empty if it is in no student's work.
    QString student;
    QString path;
    SetAside reason = SetAside::No;
    Message detail;

    bool operator==(const SetAsideFile&) const = default;
};

/// How one folder or archive that the organiser gave was understood.
struct Import {
    QString name;
    /// A course system's name, or "folders", "files" or "one-bot"; or "unknown-download" or "unnamed-files"
    /// for a plain class that resembles a system's download.
    QString layout;
    int students = 0;
    std::vector<SetAsideFile> setAside;

    bool operator==(const Import&) const = default;
};

/// "class.zip, late.zip"
QString namesOfImports(const std::vector<Import>& imports);

} // namespace ringside
