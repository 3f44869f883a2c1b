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
    if (!names.empty())
        names.push_back({humanName, Text::tr("A human player, with no time limit")});
    return names;
}

BotPointer builtinBot(const QString& name, const Game& game) {
    if (game.builtins().empty())
        throw UsageError(Text::tr("In a custom game, a bot must be a standalone program."));
    if (name == humanName)
        return humanBot();
    for (Builtin& builtin : game.builtins()) {
        if (builtin.name == name)
            return std::make_shared<BuiltinBot>(std::move(builtin));
    }
    QStringList names;
    for (const Keyword& known : builtinNames(game))
        names << known.key;
    throw UsageError(Text::tr("%1 has no built-in bot \"%2\". %3")
                         .arg(game.title(), name, suggestion(name, names).text()));
}

} // namespace ringside
