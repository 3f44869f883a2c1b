#pragma once

#include "store/Database.h"

namespace ringside {

// Before an action changes a part of the file, that part's rows are copied aside. Undoing the action, and
// redoing it, both exchange the copies with the rows that are there.

/// The values are stored: never change one.
enum class FilePart : std::uint8_t {
    /// The key is its id.
    Entrant = 0,
    Rules = 1,
    GameFiles = 2,
    Environment = 3,
    Odds = 4,
    /// Those after the key.
    Imports = 5,
    HeldMatches = 6,
    /// Those after the key, which is the last of a row of `results`.
    Matches = 7,
};

/// For the latest action that stands. False if that has a copy already, or is the tournament's creation.
bool keepForUndo(const Database& database, FilePart part, int key = 0);
void deleteRows(const Database& database, FilePart part, int key = 0);
void exchangeKeptRows(const Database& database, int action);
/// From then on, the actions that are undone cannot be redone.
void discardUndone(const Database& database);

} // namespace ringside
