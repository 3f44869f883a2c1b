#include "player.h"
#include "board.h"

Player::Player(bool) {}
int Player::doMove(int stones) { return best(stones); }
