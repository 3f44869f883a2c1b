#include "player.h"

int main() { return Player(true).doMove(11); }
