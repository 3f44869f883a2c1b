/* Plays many matches in one process. Each has a lane: its own copy of all the memory that the bot may change,
 * which is swapped in round each call. */
#ifndef RINGSIDE_LANES_H
#define RINGSIDE_LANES_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* The first number of the question that turns a process over to lanes, whose second is how many; and of the
 * one that starts a single match of a bot that has lanes elsewhere. */
enum {
    ringside_open_lanes = INT32_MAX,
    ringside_play_as_in_lanes = INT32_MAX - 1,
    ringside_spans = 4,
    ringside_page = 4096
};

/* Called before each move, from unoptimised code. */
static inline void ringside_clear_stack(void) {
    char stack[1024];
    memset(stack, 0, sizeof stack);
}

/* The exit status when a lane would hold too much. engine/bots/lab/LabBatchProcess.cpp repeats it. */
enum { ringside_too_large_for_lanes = 113 };

struct RingsideSpan {
    char* start;
    char* end;
};

struct RingsideLanes {
    /* What each lane has a copy of. */
    struct RingsideSpan copied[ringside_spans];
    /* What shares a page with those, and must stay as it is. */
    struct RingsideSpan watched[ringside_spans];
    /* Asks the bot, with its lane in place. */
    uint8_t (*decide)(uint32_t question);
};

/* Set by ringside_heap.c. */
extern char ringside_has_used_library_heap;

/* All the program's variables, and the rest of their last page. */
struct RingsideSpan ringside_variables(void);
struct RingsideSpan ringside_rest_of_page(char* start);

/* Whether all that has run so far would have gone the same in any match, and left nothing out of reach. */
int ringside_suits_lanes(void);

/* Makes any other use of the pages than `allowed` a crash. */
void ringside_protect(char* start, size_t size, int allowed);

/* Gives the variables, which include stdout, the values that they have in a lane. */
void ringside_look_as_in_lanes(void);

/* Keeps the bot from writing above `top`, a page boundary where its calls start. */
void ringside_guard_stack(char* top);

/* Answers until Ringside leaves. If the bot strays from its lane it exits, and Ringside plays those matches
 * again one at a time. engine/bots/lab/LabBatchProcess.cpp is the other side. */
_Noreturn void ringside_serve_lanes(const struct RingsideLanes* lanes, int count);

#endif
