/* A High/Low player. Ringside provides the header. */
#include "gamePlayers.h"

/* Return 1 to play or 0 to pass. info has numBefore, numAfter and numPlaying. */
static int play(void* state, int number, play_info_t info) {
    /* Play only with a very low or very high number, and be stricter when many are playing. */
    const int margin = info.numPlaying < 3 ? 15 : 8;
    return number <= margin || number > 100 - margin;
}

/* Return 1 for high or 0 for low. */
static int choose(void* state, int number, int num_playing) {
    return number > 50;
}

struct Player* new_player(void) {
    /* The name, a pointer to your state, your two functions, and a function that frees the state. */
    static struct Player player = {"ID", 0, play, choose, 0};
    return &player;
}
