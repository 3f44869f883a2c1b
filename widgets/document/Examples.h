#pragma once

#include "document/TournamentDraft.h"

#include <QCoreApplication>

namespace ringside {

/// A tournament of real bot files from resources/examples.
struct Example {
    QString game;
    QString title;
    QString description;

    SettingValues values;

    TournamentDraft draft() const;

    static std::vector<Example> all();

    Q_DECLARE_TR_FUNCTIONS(ringside::Example)
};

} // namespace ringside
