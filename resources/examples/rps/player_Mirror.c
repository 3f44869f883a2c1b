/* Expects the opponent to beat its last move, and beats that. */
#include "rps.h"

static rps beats(rps move) { return (move + 1) % 3; }

rps player_Mirror(int round, rps *myhist, rps *opphist) {
    return round == 0 ? Rock : beats(beats(myhist[round - 1]));
}
