/* Plays most numbers, and is soon out. */
#include "gamePlayers.h"
#include <stdlib.h>

static int play(void *state, int number, play_info_t info) {
    return number <= 40 || number >= 61;
}

static int choose(void *state, int number, int num_playing) {
    return number > 50;
}

struct Player *new_player(void) {
    static struct Player player = {"Hare", NULL, play, choose, NULL};
    return &player;
}
