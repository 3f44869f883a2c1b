#pragma once

#include "bots/Bot.h"

namespace ringside {

constexpr int voterMembers = 3;

struct VoterMember {
    QString name;
    BotPointer bot;
};

/// Asks all three members every question of any game. The majority stands, or else the first one's answer.
BotPointer voterBot(std::vector<VoterMember> members);

} // namespace ringside
