#pragma once

#include "actions/Addition.h"
#include "actions/FileToChange.h"
#include "bots/Bot.h"
#include "intake/Intake.h"

namespace ringside {

/// Checks the entrants. One that is known is a new version. A ladder takes them between its rounds.
std::vector<Addition> addEntrants(const FileToChange& target, Intake intake, const RunOptions& runOptions,
                                  const std::stop_token& stop);

struct StudentToAdd {
    /// A known student's, or a new one's.
    QString id;
    QString name;
    /// A file, folder or archive; empty for a student who has submitted nothing.
    QString bot;
};

std::vector<Addition> addStudent(const FileToChange& target, const StudentToAdd& student,
                                 const RunOptions& runOptions, const std::stop_token& stop);

struct Replacement {
    EntrantId entrant = 0;
    /// A file, folder or archive.
    QString path;
    /// If set, `path` is a file that takes the place of only this one of the bot's files, or is added as it.
    QString file;
};

/// The organiser's own correction: it is as late as the version that it replaces, and no later.
std::vector<Addition> replaceBot(const FileToChange& target, const Replacement& replacement,
                                 const RunOptions& runOptions, const std::stop_token& stop);

} // namespace ringside
