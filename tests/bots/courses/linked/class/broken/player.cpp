#include "player.h"

Player::Player(bool) {}
int Player::doMove(int stones) { return *static_cast<volatile int*>(nullptr); }
