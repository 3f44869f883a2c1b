/* Takes the side that few want, when few are playing. */
#include "gamePlayers.h"
#include <stdlib.h>

static int play(void *state, int number, play_info_t info) {
    return abs(number - 50) >= 30 || rand() % 8 == 0;
}

static int choose(void *state, int number, int num_playing) {
    return num_playing == 2 ? rand() % 2 : number > 50;
}

struct Player *new_player(void) {
    static struct Player player = {"Bluffer", NULL, play, choose, NULL};
    return &player;
}
