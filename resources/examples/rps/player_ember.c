/* Counts the opponent's moves, and lets old ones fade. */
#include <math.h>

rps player_ember(int round, rps *myhist, rps *opphist) {
    double heat[4] = {0};
    int hottest = Scissors;
    for (int i = 0; i < round; i++) heat[opphist[i]] += pow(0.7, round - i);
    for (int move = Rock; move <= Scissors; move++)
        if (heat[move] > heat[hottest]) hottest = move;
    return (hottest + 1) % 3;
}

register_player(player_ember, "Ember");
