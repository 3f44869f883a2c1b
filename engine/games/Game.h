#pragma once

#include "core/Settings.h"
#include "games/Player.h"
#include "games/Transcript.h"

#include <memory>

namespace ringside {

/// What one match starts from.
struct MatchSetup {
    const Settings* settings = nullptr;
    int seats = 0;
    Seed deal = 0;
};

struct Builtin {
    QString name;
    QString description;
    std::function<std::unique_ptr<Player>(const Settings&, Seed)> create;
};

struct SeatRange {
    int fewest = 2;
    int most = 2;
};

/// The rules of one game.
class Game {
public:
    virtual ~Game() = default;

    virtual QString name() const = 0;
    virtual QString title() const = 0;
    virtual QString description() const = 0;
    virtual SeatRange seats() const = 0;
    virtual QString defaultFormat() const = 0;
    virtual SettingSpecs settings() const = 0;
    virtual std::vector<Builtin> builtins() const = 0;

    /// A move's word in the `moves` table, and for people.
    virtual Term moveTerm(Move move) const = 0;
    /// "round 12"
    virtual QString turnName(int number) const = 0;

    virtual std::unique_ptr<GameState> start(const MatchSetup& setup) const = 0;
    virtual std::unique_ptr<Transcript> transcript(const MatchSetup& setup, QStringList names) const = 0;

    /// Throws UsageError if the game has none of that name.
    Builtin builtin(const QString& name) const;
};

const std::vector<const Game*>& allGames();
/// Throws UsageError for an unknown name.
const Game& findGame(const QString& name);

} // namespace ringside
