#include "bots/voter/Voter.h"

#include "core/MessageParts.h"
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
        const auto votes = poll([&](Player& member) { return member.decide(question); });
        m_votes.insert(m_votes.end(), votes.begin(), votes.end());
        return majority(votes);
    }

    void tell(QByteArrayView line) override {
        for (const std::unique_ptr<Player>& member : m_players)
            member->tell(line);
    }

    QByteArray readLine(const Question* question) override {
        return majority(poll([&](Player& member) { return member.readLine(question).trimmed(); }));
    }

    // Only the game can tell which answers are the same.
    QByteArray call(const BotRequest& request) override {
        const auto votes = poll([&](Player& member) { return member.call(request); });
        return reply::votes + joinParts({votes.begin(), votes.end()});
    }

    bool makesNotes() const override { return true; }

    TurnNote takeNote() override {
        TurnNote note{.votes = std::exchange(m_votes, {})};
        note.output = collect([&](Player& member) {
            const TurnNote own = member.takeNote();
            note.milliseconds = std::max(note.milliseconds, own.milliseconds);
            return own.output;
        });
        return note;
    }
    QByteArray leave(const Placing& placing) override {
        return collect([&](Player& member) { return member.leave(placing); });
    }

private:
    template <typename Ask, typename Vote = std::invoke_result_t<Ask, Player&>>
    std::array<Vote, voterMembers> poll(const Ask& ask) {
        std::array<Vote, voterMembers> votes{};
        for (int index = 0; index < voterMembers; ++index) {
            try {
                votes[index] = ask(*m_players[index]);
            } catch (Fault& fault) {
                fault.cause = Text::deferred("its member %1: %2").arg(m_names[index], fault.cause);
                throw;
            }
        }
        return votes;
    }

    template <typename Vote>
    static Vote majority(const std::array<Vote, voterMembers>& votes) {
        return votes[1] == votes[2] ? votes[1] : votes[0];
    }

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
    std::vector<Move> m_votes;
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
