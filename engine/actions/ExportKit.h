#pragma once

#include "core/Keywords.h"

#include <QStringList>

#include <vector>

namespace ringside {

class Tournament;

/// What can be left out of a tournament's kit: "starter", "support", and each baseline by its name.
std::vector<Keyword> optionalKitParts(const Tournament& tournament);

/// Writes all that a contestant needs to practise, into a folder that is new or empty. It has no rubric and
/// no seed. "baselines" leaves them all out. Returns the labels of the optional parts that it has.
QStringList exportKit(const QString& path, const QString& folder, const QStringList& leftOut);

} // namespace ringside
