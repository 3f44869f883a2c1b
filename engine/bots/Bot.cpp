#include "bots/Bot.h"

namespace ringside {
namespace {

class BuiltinBot : public Bot {
public:
    explicit BuiltinBot(Builtin builtin) : m_builtin(std::move(builtin)) {}

    std::unique_ptr<Player> sit(const Seat& seat) const override {
        return m_builtin.create(*seat.settings, seat.seed);
    }

private:
    Builtin m_builtin;
};

} // namespace

Confinement Seat::confinement() const {
    Confinement confinement;
    confinement.isolation = isolation;
    confinement.memoryBytes = Limits(*settings).memoryBytes;
    confinement.environment << "RINGSIDE_SEED=" + QString::number(seed);
    return confinement;
}

BotPointer builtinBot(Builtin builtin) {
    return std::make_shared<BuiltinBot>(std::move(builtin));
}

} // namespace ringside
