/* A High/Low player. Ringside provides the header. */
#include "gamePlayers.h"

/* 1 plays, 0 passes. info has numBefore, numAfter and numPlaying. */
static int play(void* state, int number, play_info_t info) {
    /* Only a number near either end is worth the cost, and less so against many. */
    const int margin = info.numPlaying < 3 ? 15 : 8;
    return number <= margin || number > 100 - margin;
}

/* 1 is high, 0 is low. */
static int choose(void* state, int number, int num_playing) {
    return number > 50;
}

struct Player* new_player(void) {
    /* The name, a pointer to any state of yours, the two decisions, and a function that frees the state. */
    static struct Player player = {"ID", 0, play, choose, 0};
    return &player;
}
