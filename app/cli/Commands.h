#pragma once

#include "actions/PracticeMatch.h"
#include "cli/Arguments.h"
#include "core/Odds.h"
#include "export/MatchLog.h"

namespace ringside::cli {

// BotCommands.cpp: no tournament file.
ExitStatus roundCommand(const Arguments& arguments, const std::stop_token& stop);
ExitStatus matchCommand(const Arguments& arguments, const std::stop_token& stop);
ExitStatus checkCommand(const Arguments& arguments, const std::stop_token& stop);
ExitStatus compareCommand(const Arguments& arguments, const std::stop_token& stop);
ExitStatus settingsCommand(const Arguments& arguments, const std::stop_token& stop);

ExitStatus newBotCommand(const Arguments& arguments, const std::stop_token& stop);

ExitStatus newGameCommand(const Arguments& arguments, const std::stop_token& stop);

// CorrectionCommands.cpp.
ExitStatus addCommand(const Arguments& arguments, const std::stop_token& stop);
ExitStatus replaceCommand(const Arguments& arguments, const std::stop_token& stop);
ExitStatus renameCommand(const Arguments& arguments, const std::stop_token& stop);
ExitStatus guestCommand(const Arguments& arguments, const std::stop_token& stop);
ExitStatus disqualifyCommand(const Arguments& arguments, const std::stop_token& stop);
ExitStatus withdrawCommand(const Arguments& arguments, const std::stop_token& stop);
ExitStatus cancelCommand(const Arguments& arguments, const std::stop_token& stop);
ExitStatus setCommand(const Arguments& arguments, const std::stop_token& stop);
ExitStatus undoCommand(const Arguments& arguments, const std::stop_token& stop);
ExitStatus redoCommand(const Arguments& arguments, const std::stop_token& stop);

// AnalysisCommands.cpp.
ExitStatus oddsCommand(const Arguments& arguments, const std::stop_token& stop);
ExitStatus ratingsCommand(const Arguments& arguments, const std::stop_token& stop);
Odds oddsWithProgress(const Arguments& arguments, const std::stop_token& stop);

// CourseCommands.cpp.
ExitStatus admitCommand(const Arguments& arguments, const std::stop_token& stop);
ExitStatus rejectCommand(const Arguments& arguments, const std::stop_token& stop);
ExitStatus chooseCommand(const Arguments& arguments, const std::stop_token& stop);
ExitStatus regradeCommand(const Arguments& arguments, const std::stop_token& stop);
ExitStatus rosterCommand(const Arguments& arguments, const std::stop_token& stop);
ExitStatus rubricCommand(const Arguments& arguments, const std::stop_token& stop);

// FileCommands.cpp.
/// Plays what is left, and prints the standings.
ExitStatus playRemaining(const QString& path, const Arguments& arguments, const std::stop_token& stop);
ExitStatus runCommand(const Arguments& arguments, const std::stop_token& stop);
ExitStatus resumeCommand(const Arguments& arguments, const std::stop_token& stop);
ExitStatus forfeitCommand(const Arguments& arguments, const std::stop_token& stop);
ExitStatus taskCommand(const Arguments& arguments, const std::stop_token& stop);
ExitStatus verifyCommand(const Arguments& arguments, const std::stop_token& stop);

// ExportCommands.cpp.
ExitStatus logCommand(const Arguments& arguments, const std::stop_token& stop);
ExitStatus exportCommand(const Arguments& arguments, const std::stop_token& stop);

void printMatchLog(const Tournament& tournament, const MatchRecord& record, LogDetail detail,
                   bool withPictures, const std::stop_token& stop);
/// Tells the user what was found, what was set aside and what is in doubt. `path` is the tournament file, if
/// any.
void printIntakeSummary(const std::vector<Entrant>& entrants, const std::vector<Import>& imports,
                        const Settings& settings, const QString& path = {});
/// Says how to use the shell's environment, if it has one that was not chosen.
void offerActiveEnvironment(const Arguments& arguments);
/// Tells the user the seed, unless they chose it.
void printSeed(const Arguments& arguments, const Rules& rules);

} // namespace ringside::cli
