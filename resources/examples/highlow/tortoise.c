/* Plays only the best numbers. */
#include "gamePlayers.h"
#include <stdlib.h>

static int play(void *state, int number, play_info_t info) {
    return number <= 8 || number >= 93;
}

static int choose(void *state, int number, int num_playing) {
    return number > 50;
}

struct Player *new_player(void) {
    static struct Player player = {"Tortoise", NULL, play, choose, NULL};
    return &player;
}
