#pragma once

#include "core/Entrant.h"
#include "entrants/files/Item.h"
#include "games/Game.h"

#include <stop_token>

namespace ringside {

/// Works out which files and folders are bots, and reads them.
class FolderSearch {
public:
    FolderSearch(const Game& game, std::stop_token stop) : m_game(game), m_stop(std::move(stop)) {}

    struct Found {
        Entrant entrant;
        /// Set while it is a main file and not yet a whole bot: its path from the folder being searched.
        QString entry;
        /// The folders still to climb to its Java package's root.
        QStringList packages;
        /// The name of the file or folder that it is in, in the folder being searched. Empty if it is all of
        /// that folder.
        QString owner;
    };

    /// With the files of `beside` that it uses.
    Entrant loneFile(const Item& file, const std::vector<Item>& beside);
    /// One entrant if the folder is one bot; otherwise its field, in natural order, with an entrant for each
    /// folder or document that holds no bot.
    std::vector<Found> field(const Item& folder);
    /// The bots in one student's work, the likeliest last. If there are none, one entrant that says what
    /// there is.
    std::vector<Entrant> handedIn(const Item& folder);

private:
    std::vector<Found> search(const Item& folder, int depth);
    std::vector<Found> candidatesIn(const std::vector<Item>& entries, int depth);
    std::vector<Found> candidatesBelow(const Item& entry, int depth);
    std::vector<Item> entriesOf(const Item& folder);
    Entrant recognised(const Item& file) const;
    void addUsedSiblings(Entrant& entrant, const std::vector<Item>& beside);
    Entrant wholeFolder(const Item& folder, const Found* main);

    const Game& m_game;
    std::stop_token m_stop;
    qsizetype m_searched = 0;
    qint64 m_keptBytes = 0;
};

} // namespace ringside
