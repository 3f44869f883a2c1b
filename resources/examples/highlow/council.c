/* Three tempers that vote. */
#include "gamePlayers.h"
#include <stdlib.h>

static int play(void *state, int number, play_info_t info) {
    int daring = *(int *)state;
    return abs(number - 50) >= 50 - daring + 2 * info.numPlaying;
}

static int choose(void *state, int number, int num_playing) { return number > 50; }

static struct Player *member(int daring) {
    struct Player *player = malloc(sizeof *player);
    int *state = malloc(sizeof *state);
    *state = daring;
    *player = (struct Player){"member", state, play, choose, free};
    return player;
}

struct Player *new_player(void) {
    struct Player *council = voter(member(10), member(20), member(35));
    council->name = "Council";
    return council;
}
