/* Pays to play in its second game, and crashes when asked to choose. */
#include "gamePlayers.h"

static int games;
static int play(void *state, int number, play_info_t info) { return ++games == 2; }
static int choose(void *state, int number, int num_playing) { return *(int *)state; }
static struct Player player = {0, 0, play, choose, 0};

struct Player *new_player(void) { return &player; }
