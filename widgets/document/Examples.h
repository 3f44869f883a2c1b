#pragma once

#include "document/TournamentDraft.h"

#include <QCoreApplication>

namespace ringside {

/// A tournament of real bot files from resources/examples, or of a shipped game's baselines.
struct Example {
    QString game;
    QString title;
    QString description;

    SettingValues values;

    /// It may load a Python game, so call it off the GUI thread.
    TournamentDraft draft(const std::stop_token& stop = {}) const;

    static std::vector<Example> all();

    Q_DECLARE_TR_FUNCTIONS(ringside::Example)
};

} // namespace ringside
