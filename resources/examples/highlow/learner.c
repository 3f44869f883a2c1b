/* Keeps count of how crowded games are, and is choosier when they are full. */
#include "gamePlayers.h"
#include <stdlib.h>

struct memory {
    int games, players;
};

static int play(void *state, int number, play_info_t info) {
    struct memory *seen = state;
    int crowd = seen->games ? seen->players / seen->games : 2;
    return abs(number - 50) >= 50 - 50 / (crowd + 1);
}

static int choose(void *state, int number, int num_playing) {
    struct memory *seen = state;
    seen->games++;
    seen->players += num_playing;
    return number > 50;
}

struct Player *new_player(void) {
    static struct Player player = {"Learner", NULL, play, choose, free};
    player.player_state = calloc(1, sizeof(struct memory));
    return &player;
}
