#include "bots/highlow/HighLowBot.h"

#include "bots/c/CHost.h"
#include "games/highlow/HighLowReferee.h"

namespace ringside {
namespace {

class CallbackPlayer : public CHostPlayer {
public:
    CallbackPlayer(const Program& program, const Seat& seat) : CHostPlayer(program, seat) {}

    Move decide(const Question& asked) override {
        using namespace highlow;
        const auto& question = static_cast<const HighLowQuestion&>(asked);
        const bool isTrue = ask({question.isChoosing ? 1 : 0, question.number, question.before,
                                 question.after, question.playing}) != 0;
        if (question.isChoosing)
            return isTrue ? High : Low;
        return isTrue ? Yes : No;
    }
};

} // namespace

BotPointer highLowBot(Program program) {
    return std::make_shared<ProgramBot<CallbackPlayer>>(std::move(program));
}

} // namespace ringside
