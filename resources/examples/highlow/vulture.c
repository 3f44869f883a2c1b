/* Waits until others have filled the budget. */
#include "gamePlayers.h"
#include <stdlib.h>

static int play(void *state, int number, play_info_t info) {
    return info.numPlaying >= 1 && abs(number - 50) >= 28;
}

static int choose(void *state, int number, int num_playing) {
    return number > 50;
}

struct Player *new_player(void) {
    static struct Player player = {"Vulture", NULL, play, choose, NULL};
    return &player;
}
