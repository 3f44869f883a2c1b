#include "bots/lab/LabBot.h"

#include "bots/c/CHost.h"
#include "bots/lab/LabBatchProcess.h"

namespace ringside {
namespace {

class LabBot : public ProgramBot<CHostPlayer> {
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
