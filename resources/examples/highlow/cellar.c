/* Only ever goes low. */
#include "gamePlayers.h"
#include <stdlib.h>

static int play(void *state, int number, play_info_t info) {
    return number <= 23;
}

static int choose(void *state, int number, int num_playing) {
    return 0;
}

struct Player *new_player(void) {
    static struct Player player = {"Cellar", NULL, play, choose, NULL};
    return &player;
}
