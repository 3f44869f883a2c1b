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
