/* Only ever goes high. */
#include "gamePlayers.h"
#include <stdlib.h>

static int play(void *state, int number, play_info_t info) {
    return number >= 78;
}

static int choose(void *state, int number, int num_playing) {
    return 1;
}

struct Player *new_player(void) {
    static struct Player player = {"Summit", NULL, play, choose, NULL};
    return &player;
}
