#pragma once

#include "intake/files/GivenFile.h"
#include "model/Submission.h"

#include <set>

namespace ringside {

/// A place among somebody's files where a bot could start.
struct Candidate {
    /// Its main file. For a bot.json with a `run` command and no program beside it, that file.
    const GivenFile* main = nullptr;
    /// The bot's folder: empty, or a path that ends with a slash.
    QString folder;
    /// Its main file, and all that this includes or imports.
    std::set<const GivenFile*> usedFiles;
    bool hasManifest = false;
    /// Whether it has a bot's function or a bot.json, or any of its files speaks the protocol.
    bool looksLikeBot = false;
    /// Hashes that ignore spacing: of its main file, and of all its used files.
    QByteArray mainHash;
    QByteArray hash;
    /// Whether its path has more words such as "old", or such as "test", than that of the plainest candidate.
    bool looksOld = false;
    bool looksLikeTest = false;

    // Set by rankCandidates().
    Version::Evidence evidence = Version::Evidence::Weak;
    SetAside setAside = SetAside::No;

    bool uses(const Candidate& other) const { return this != &other && usedFiles.contains(other.main); }
    /// Whether it could be run as a bot, and is not only a module for one.
    bool standsAlone() const { return looksLikeBot && main->runsByItself; }
    /// One of the four players that come with the rock-paper-scissors lab, as it was handed out.
    bool isStockPlayer() const;
};

/// In the order of `files`, to which they point. A student may hand in a whole library, so of the files with
/// no sign of being a bot only the `maxUnlikely` nearest the top are taken.
std::vector<Candidate> findCandidates(const GivenFiles& files, std::size_t maxUnlikely = 40);

} // namespace ringside
