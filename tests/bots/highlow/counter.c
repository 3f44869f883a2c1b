/* Plays high in its first three games, and says when it is made and destroyed. */
#include "gamePlayers.h"
#include <stdio.h>
#include <stdlib.h>

static int play(void *state, int number, play_info_t info) {
    printf("play %d %d %d %d\n", number, info.numBefore, info.numAfter, info.numPlaying);
    return ++*(int *)state <= 3;
}

static int choose(void *state, int number, int num_playing) {
    printf("choose %d %d\n", number, num_playing);
    return 1;
}

static void destroy(void *state) {
    printf("destroyed after %d\n", *(int *)state);
    free(state);
}

struct Player *new_player(void) {
    struct Player *player = malloc(sizeof *player);
    *player = (struct Player){"The Count", calloc(1, sizeof(int)), play, choose, destroy};
    return player;
}
