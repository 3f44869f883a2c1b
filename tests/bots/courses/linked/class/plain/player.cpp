#include "player.h"

Player::Player(bool) {}
int Player::doMove(int stones) { return 1; }
