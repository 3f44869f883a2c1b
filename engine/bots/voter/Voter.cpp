#include "bots/voter/Voter.h"

#include "core/Text.h"

#include <algorithm>
#include <array>

namespace ringside {
namespace {

class VoterPlayer : public Player {
public:
    VoterPlayer(const std::vector<VoterMember>& members, const Seat& seat) {
        for (int index = 0; index < voterMembers; ++index) {
            Seat own = seat;
            own.seed = deriveSeed(seat.seed, SeedPurpose::Member, {index});
            m_names << members[index].name;
            m_players[index] = members[index].bot->createPlayer(own);
        }
    }

    Move decide(const Question& question) override {
        std::array<Move, voterMembers> votes{};
        for (int index = 0; index < voterMembers; ++index) {
            try {
                votes[index] = m_players[index]->decide(question);
            } catch (Fault& fault) {
                fault.cause = Text::deferred("its member %1: %2").arg(m_names[index], fault.cause);
                throw;
            }
        }
        return votes[1] == votes[2] ? votes[1] : votes[0];
    }

    QByteArray takeNewOutput() override {
        return collect([](Player& member) { return member.takeNewOutput(); });
    }
    QByteArray leave(const Placing& placing) override {
        return collect([&](Player& member) { return member.leave(placing); });
    }

private:
    QByteArray collect(const std::function<QByteArray(Player&)>& outputOf) {
        QByteArray outputs;
        for (int index = 0; index < voterMembers; ++index) {
            if (const QByteArray output = outputOf(*m_players[index]); !output.isEmpty())
                outputs +=
                    '[' + m_names[index].toUtf8() + "]\n" + output + (output.endsWith('\n') ? "" : "\n");
        }
        return outputs;
    }

    QStringList m_names;
    std::array<std::unique_ptr<Player>, voterMembers> m_players;
};

class VoterBot : public Bot {
public:
    explicit VoterBot(std::vector<VoterMember> members) : m_members(std::move(members)) {}

    std::unique_ptr<Player> createPlayer(const Seat& seat) const override {
        return std::make_unique<VoterPlayer>(m_members, seat);
    }

    bool needsPerson() const override {
        return std::ranges::any_of(m_members,
                                   [](const VoterMember& member) { return member.bot->needsPerson(); });
    }

private:
    std::vector<VoterMember> m_members;
};

} // namespace

BotPointer voterBot(std::vector<VoterMember> members) {
    return std::make_shared<VoterBot>(std::move(members));
}

} // namespace ringside
