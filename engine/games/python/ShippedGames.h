#pragma once

#include "core/Message.h"

#include <vector>

namespace ringside::python {

/// A Python game in resources/games, as it is listed before it has been read.
struct ShippedGame {
    QString name;
    Message title;
    Message description;
};

const std::vector<ShippedGame>& shippedGames();
/// Null for any other name.
const ShippedGame* findShippedGame(const QString& name);

} // namespace ringside::python
