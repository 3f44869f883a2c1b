#include "bots/Bot.h"

#include "bots/builtin/Human.h"
#include "core/Error.h"
#include "core/Text.h"

namespace ringside {
namespace {

class BuiltinBot : public Bot {
public:
    explicit BuiltinBot(Builtin builtin) : m_builtin(std::move(builtin)) {}

    std::unique_ptr<Player> createPlayer(const Seat& seat) const override {
        return m_builtin.create(*seat.settings, seat.seed);
    }

    bool isBuiltIn() const override { return true; }

private:
    Builtin m_builtin;
};

} // namespace

SandboxOptions Seat::sandboxOptions() const {
    SandboxOptions sandboxOptions;
    sandboxOptions.isolation = isolation;
    sandboxOptions.memoryBytes = BotLimits(*settings).memoryBytes;

    return sandboxOptions;
}

std::vector<Keyword> builtinNames(const Game& game) {
    std::vector<Keyword> names;
    for (const Builtin& builtin : game.builtins())
        names.push_back({builtin.name, builtin.description});
    if (game.takesPeople())
        names.push_back({humanName, Text::tr("A human player, with no time limit")});
    return names;
}

void requireBuiltin(const QString& name, const Game& game) {
    QStringList names;
    for (const Keyword& known : builtinNames(game))
        names << known.key;
    if (names.contains(name))
        return;
    if ((game.speaks(Protocol::Call) || game.speaks(Protocol::Driven)) &&
        (name == u"random" || name == humanName))
        throw UsageError(Text::tr("builtin:%1 can play only a game that uses ringside.ask().").arg(name));
    if (names.isEmpty() && game.speaks(Protocol::Raw))
        throw UsageError(Text::tr("In a custom game, a bot must be a standalone program."));
    throw UsageError(
        Text::tr("%1 has no built-in bot \"%2\". %3")
            .arg(game.title(), name, names.isEmpty() ? QString() : suggestion(name, names).text()));
}

BotPointer builtinBot(const QString& name, const Game& game) {
    requireBuiltin(name, game);
    for (Builtin& builtin : game.builtins()) {
        if (builtin.name == name)
            return std::make_shared<BuiltinBot>(std::move(builtin));
    }
    return humanBot();
}

} // namespace ringside
