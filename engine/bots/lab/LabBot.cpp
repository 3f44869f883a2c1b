#include "bots/lab/LabBot.h"

#include "bots/c/CHost.h"
#include "bots/lab/LabBatchProcess.h"
#include "games/rps/RpsReferee.h"

namespace ringside {
namespace {

class LabPlayer : public CHostPlayer {
public:
    LabPlayer(const Program& program, const Seat& seat) : CHostPlayer(program, seat) {}

    Move decide(const Question& question) override {
        const auto& round = static_cast<const rps::RpsQuestion&>(question);
        const std::int32_t answer = ask({round.turn, round.ownLast, round.opponentLast});
        return answer >= rps::Rock && answer <= rps::Scissors ? static_cast<Move>(answer)
                                                              : Move{rps::Unknown};
    }
};

class LabBot : public ProgramBot<LabPlayer> {
public:
    LabBot(const Program& program, int stateBytes)
        : ProgramBot(program),
          m_batchFactory(stateBytes > 0 ? labBatchFactory(program, stateBytes) : nullptr) {}

    const BatchProcessFactory* batchFactory() const override { return m_batchFactory.get(); }

private:
    std::unique_ptr<BatchProcessFactory> m_batchFactory;
};

} // namespace

BotPointer labBot(const Program& program, int stateBytes) {
    return std::make_shared<LabBot>(program, stateBytes);
}

} // namespace ringside
