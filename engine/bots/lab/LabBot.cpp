#include "bots/lab/LabBot.h"

#include "bots/c/CHost.h"
#include "bots/lab/LabBatchProcess.h"

namespace ringside {
namespace {

class LabBot : public ProgramBot<CHostPlayer> {
public:
    LabBot(const Program& program, const BatchFit& fit)
        : ProgramBot(program),
          m_batchFactory(fit.stateBytes > 0 && fit.whyNot.isEmpty() ? labBatchFactory(program, fit.stateBytes)
                                                                    : nullptr),
          m_whyNotBatched(fit.whyNot) {}

    std::unique_ptr<Player> createPlayer(const Seat& seat) const override {
        // resources/c/ringside_lanes.h has the number.
        constexpr std::int32_t playAsInLanes = std::numeric_limits<std::int32_t>::max() - 1;
        auto player = std::make_unique<CHostPlayer>(*program(), seat);
        if (m_batchFactory)
            player->send({playAsInLanes});
        return player;
    }

    const BatchProcessFactory* batchFactory() const override { return m_batchFactory.get(); }
    Message whyNotBatched() const override { return m_whyNotBatched; }

private:
    std::unique_ptr<BatchProcessFactory> m_batchFactory;
    Message m_whyNotBatched;
};

} // namespace

BotPointer labBot(const Program& program, const BatchFit& fit) {
    return std::make_shared<LabBot>(program, fit);
}

} // namespace ringside
