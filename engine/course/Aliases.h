#pragma once

#include "model/Tournament.h"
#include "model/Upload.h"

namespace ringside {

/// A name such as "Amber Otter" for each entrant, fixed by the seed. A built-in keeps its own.
QStringList aliasesOf(const Tournament& tournament);

/// The same tournament with nothing in it that names a student: not their files, nor what was said of them.
/// With `needsAlias`, the other bots keep their names.
Tournament withAliases(const Tournament& tournament,
                       const std::function<bool(const Entrant&)>& needsAlias = {});

/// The same match with nothing that a bot or a referee wrote, since that may hold a name. A forfeit's cause
/// is only its verdict, and the lines of an exchange are empty.
MatchRecord withoutBotText(MatchRecord record);

/// Leaves of each only whose it is, and what kind of problems it has.
void hideAuthors(std::vector<Upload>& uploads);

} // namespace ringside
