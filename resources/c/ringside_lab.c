/* Plays a lab bot, in one match or in many. The bot finds the same addresses and the same stack either way,
 * so that even one that reads where it should not plays alike. */
#include "ringside_host.h"
#include "ringside_lanes.h"
#include "rps.h"

#include <stdlib.h>
#include <sys/mman.h>

enum {
    /* Bots read before round 0 and past the last round, and must find Unknown there. */
    history_padding = 2 * ringside_page,
    /* The places on either side that a lane holds too, since bots write just outside. */
    history_margin = 2,
    /* Beyond the padding, so that no stray index reaches anything else. */
    history_moat = 1 << 24,
};

static player registered_player;
static const char* registered_name;
static rps* own_history;
static rps* opponent_history;
/* ringside_enter() keeps a nested bot's "globals" below this. */
static char* frame_end;
/* Where the bot's own calls start. */
static char* stack_top;

/* Defined around the bot's own file. It calls ringside_play() while the bot's nested functions are alive. */
int ringside_enter(int argc, char** argv);

void ringside_register(player function, const char* name) {
    registered_player = function;
    registered_name = name ? name : "";
}

static struct RingsideSpan lane_of(rps* history, int rounds) {
    return (struct RingsideSpan){(char*)(history - history_margin),
                                 (char*)(history + rounds + history_margin)};
}

static size_t pages_for(int rounds) {
    return ((rounds + 2 * history_margin) * sizeof(rps) / ringside_page + 1) * ringside_page;
}

static rps* new_history(int rounds) {
    const size_t size = pages_for(rounds) + 2 * history_padding;
    char* memory = mmap(NULL, size + 2 * history_moat, PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (memory == MAP_FAILED)
        abort();
    rps* padded = (rps*)(memory + history_moat);
    for (size_t index = 0; index < size / sizeof *padded; ++index)
        padded[index] = Unknown;
    return (rps*)(memory + history_moat + history_padding) + history_margin;
}

static void protect_padding(rps* history, int rounds) {
    char* start = lane_of(history, rounds).start;
    ringside_protect(start - history_padding - history_moat, history_padding + history_moat, PROT_READ);
    ringside_protect(start + pages_for(rounds), history_padding + history_moat, PROT_READ);
}

/* Its frame is at the same address however the match is played, and a bot that reads past its locals finds
 * that. */
static unsigned call_bot(int round) {
    /* A function that ends without `return` gives whatever its result register holds. On x86-64 a variadic
     * call sets that register to the number of floating-point arguments, so three of them make the leftover
     * Unknown and not a move. */
    typedef rps (*variadic_player)(int, rps*, rps*, ...);
    ringside_clear_stack();
    return ((variadic_player)(void (*)(void))registered_player)(round, own_history, opponent_history, 0.0,
                                                                0.0, 0.0);
}

/* `question` is the round times 16, the bot's last move times 4, and its opponent's. */
static uint8_t decide(uint32_t question) {
    const int round = (int)(question / 16);
    own_history[round - 1] = (rps)(question / 4 % 4);
    opponent_history[round - 1] = (rps)(question % 4);

    char* volatile gap = __builtin_alloca((char*)__builtin_frame_address(0) - stack_top);
    (void)gap;
    const unsigned move = call_bot(round);
    return move > Scissors ? Unknown : move;
}

static void serve_lanes(struct RingsideSpan frame, int rounds, int count) {
    const struct RingsideLanes lanes = {
        {frame, ringside_variables(), lane_of(own_history, rounds), lane_of(opponent_history, rounds)},
        {ringside_rest_of_page(ringside_variables().end),
         {lane_of(own_history, rounds).end, lane_of(own_history, rounds).start + pages_for(rounds)},
         {lane_of(opponent_history, rounds).end, lane_of(opponent_history, rounds).start + pages_for(rounds)},
         {frame.end, frame.end + 256}},
        decide};
    protect_padding(own_history, rounds);
    protect_padding(opponent_history, rounds);
    ringside_guard_stack(stack_top);
    ringside_serve_lanes(&lanes, count);
}

void ringside_play(void* unused) {
    (void)unused;
    const struct RingsideSpan frame = {__builtin_frame_address(0), frame_end};
    const struct RingsideSpan variables = ringside_variables();
    const int64_t state = (frame.end - frame.start) + (variables.end - variables.start);
    ringside_introduce(registered_player ? registered_name : NULL,
                       ringside_suits_lanes() && state < INT32_MAX ? (int32_t)state : 0);

    const int rounds = (int)ringside_number_from_environment("RINGSIDE_ROUNDS");
    own_history = new_history(rounds);
    opponent_history = new_history(rounds);
    stack_top = ringside_rest_of_page(frame.start).end - 8 * ringside_page;
    for (struct RingsideQuestion question; ringside_receive(&question);) {
        const int32_t* numbers = question.numbers;
        if (numbers[0] == ringside_open_lanes)
            serve_lanes(frame, rounds, numbers[1]);
        if (numbers[0] == ringside_play_as_in_lanes)
            ringside_look_as_in_lanes();
        else
            ringside_answer(decide(numbers[0] * 16 + numbers[1] * 4 + numbers[2]));
    }
    exit(0);
}

int main(int argc, char** argv) {
    frame_end = __builtin_frame_address(0);
    return ringside_enter(argc, argv);
}
