#include "games/Player.h"

#include "core/Error.h"
#include "core/Text.h"

namespace ringside {

QByteArray Player::readLine(const Question* question) {
    if (!question)
        throw RefereeFailure(Text::deferred("The referee asked a built-in bot for a line without listing its "
                                            "moves with ###Legal. No bot was penalised."));
    return question->labelOf(decide(*question)).toUtf8();
}

QByteArray Player::call(const BotRequest& request) {
    return request.question ? reply::choice + QByteArray::number(decide(*request.question))
                            : QByteArray().append(reply::nothing);
}

} // namespace ringside
