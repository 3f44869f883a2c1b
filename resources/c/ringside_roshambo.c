/* Plays a bot that was written for the International RoShamBo Programming Competition. */
#include "ringside_host.h"
#include "ringside_lanes.h"

#include <stdlib.h>
#include <string.h>

/* The most rounds that the rules allow, with room for the bots that read a little further. */
enum { longest_history = 100000 + 1024 };

RINGSIDE_REPLACEABLE int my_history[longest_history];
RINGSIDE_REPLACEABLE int opp_history[longest_history];

static int (*bot)(void);
static int* shown[2];
/* Bots write into the histories that they are shown, so those are set right from these before each move. */
static int played[2][longest_history];
/* Where the bot's own calls start. */
static char* stack_top;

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

static int call_bot(void) {
    ringside_clear_stack();
    return bot();
}

/* `question` is the round times 16, the bot's last move times 4, and its opponent's. */
static uint8_t decide(uint32_t question) {
    const int round = (int)(question / 16);
    const uint32_t moves[2] = {question / 4 % 4, question % 4};
    for (int side = 0; side < 2; ++side) {
        /* A lab bot's Unknown would index past these bots' tables. */
        played[side][round] = (int)(moves[side] % 3);
        played[side][0] = round;
        memcpy(shown[side], played[side], (round + 1) * sizeof(int));
    }
    /* The bot's frame is at the same address however the match is played. */
    char* volatile gap = __builtin_alloca((char*)__builtin_frame_address(0) - stack_top);
    (void)gap;
    return (call_bot() % 3 + 3) % 3;
}

static void serve_lanes(int count) {
    const struct RingsideLanes lanes = {
        {{NULL, NULL}, ringside_variables()}, {ringside_rest_of_page(ringside_variables().end)}, decide};
    ringside_guard_stack(stack_top);
    ringside_serve_lanes(&lanes, count);
}

/* `own` and `other` are the histories that the bot reads, which may be its file's own. */
void ringside_play_roshambo(int (*function)(void), int* own, int* other) {
    bot = function;
    shown[0] = own;
    shown[1] = other;
    stack_top = ringside_rest_of_page(__builtin_frame_address(0)).end - 8 * ringside_page;
    const int64_t state = ringside_variables().end - ringside_variables().start;
    ringside_introduce("", ringside_suits_lanes() && state < INT32_MAX ? (int32_t)state : 0);
    for (struct RingsideQuestion question; ringside_receive(&question);) {
        const int32_t* numbers = question.numbers;
        if (numbers[0] == ringside_open_lanes)
            serve_lanes(numbers[1]);
        if (numbers[0] == ringside_play_as_in_lanes)
            ringside_look_as_in_lanes();
        else
            ringside_answer(decide(numbers[0] * 16 + numbers[1] * 4 + numbers[2]));
    }
    exit(0);
}

int main(void) {
    ringside_enter();
    return 0;
}
