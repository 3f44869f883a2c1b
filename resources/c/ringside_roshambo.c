/* Plays a bot that was written for the International RoShamBo Programming Competition. */
#include "ringside_host.h"

#include <stdlib.h>
#include <string.h>

/* The most rounds that the rules allow, with room for the bots that read a little further. */
enum { longest_history = 100000 + 1024 };

RINGSIDE_REPLACEABLE int my_history[longest_history];
RINGSIDE_REPLACEABLE int opp_history[longest_history];

/* Defined after the bot's own file. It calls ringside_play_roshambo(). */
void ringside_enter(void);

static double draw_share(void) {
    return ringside_random() / 2147483648.0;
}

RINGSIDE_REPLACEABLE int flip_biased_coin(double probability) {
    return draw_share() < probability;
}

RINGSIDE_REPLACEABLE int biased_roshambo(double of_rock, double of_paper) {
    const double share = draw_share();
    if (share < of_rock)
        return 0;
    return share < of_rock + of_paper ? 1 : 2;
}

/* `own` and `other` are the histories that the bot reads, which may be its file's own. */
void ringside_play_roshambo(int (*decide)(void), int* own, int* other) {
    /* Bots write into theirs, so those are set right before each move. */
    static int played[2][longest_history];
    int* const shown[2] = {own, other};
    ringside_introduce("", 0);
    for (struct RingsideQuestion question; ringside_receive(&question);) {
        const int round = question.numbers[0];
        for (int side = 0; side < 2; ++side) {
            /* A lab bot's Unknown would index past these bots' tables. */
            played[side][round] = question.numbers[1 + side] % 3;
            played[side][0] = round;
            memcpy(shown[side], played[side], (round + 1) * sizeof(int));
        }
        ringside_answer((decide() % 3 + 3) % 3);
    }
    exit(0);
}

int main(void) {
    ringside_enter();
    return 0;
}
