#include "board.h"

int best(int stones) { return stones % 4 ? stones % 4 : 1; }
