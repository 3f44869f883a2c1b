#pragma once

#include "support/Archives.h"
#include "support/Fixtures.h"

namespace ringside::test {

/// `number` makes it unlike the others.
QByteArray lineBot(int number, const QByteArray& heading = {});

QString folderWith(const Scratch& scratch, const std::vector<Packed>& files);

/// "student=graded file" for each, with "!finding" if it is rejected and "?" if it is in doubt.
QString gradedFiles(const std::vector<Entrant>& entrants);

} // namespace ringside::test
