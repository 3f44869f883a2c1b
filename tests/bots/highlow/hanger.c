/* Never answers in its third game. */
#include "gamePlayers.h"

static int games;
static int play(void *state, int number, play_info_t info) {
    for (++games; games == 3;) {}
    return 0;
}
static int choose(void *state, int number, int num_playing) { return 0; }
static struct Player player = {0, 0, play, choose, 0};

struct Player *new_player(void) { return &player; }
