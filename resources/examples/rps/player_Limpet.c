/* Stays while it wins, and shifts when it does not. Compiled by itself, so its name is its file's. */
#include "rps.h"

rps player_Limpet(int round, rps *myhist, rps *opphist) {
    if (round == 0) return Paper;
    if (eval_round(myhist[round - 1], opphist[round - 1]) == Player1) return myhist[round - 1];
    return (myhist[round - 1] + 2) % 3;
}
