#pragma once

#include "core/Entrant.h"
#include "games/Game.h"

#include <QDir>

#include <stop_token>

namespace ringside {

/// Works out which files and folders are bots, and reads them.
class FolderSearch {
public:
    FolderSearch(const Game& game, std::stop_token stop) : m_game(game), m_stop(std::move(stop)) {}

    /// With the files beside it that it uses.
    Entrant loneFile(const QFileInfo& file);
    /// One entrant if the folder is one bot; otherwise its field, in natural order.
    std::vector<Entrant> folder(const QDir& folder);

private:
    struct Found {
        Entrant entrant;
        /// Set while it is a main file and not yet a whole bot: its path from the folder being searched.
        QString entry;
        /// The folders still to climb to its Java package's root.
        QStringList packages;
    };

    std::vector<Found> search(const QDir& folder, int depth);
    std::vector<Found> candidatesIn(const QDir& folder, int depth);
    QFileInfoList entriesOf(const QDir& folder);
    Entrant recognised(const QFileInfo& file) const;
    void addUsedSiblings(Entrant& entrant, const QDir& folder);
    Entrant wholeFolder(const QDir& folder, const Found* main);
    void addFolder(BotFiles& files, const QDir& folder, const QDir& root);

    const Game& m_game;
    std::stop_token m_stop;
    qsizetype m_searched = 0;
};

} // namespace ringside
