/* What every kind of C bot is linked with. Names start with ringside_, to stay clear of the bot's own. */
#ifndef RINGSIDE_HOST_H
#define RINGSIDE_HOST_H

#include <stdint.h>

/* A bot's own definition of such a name replaces ours, for the bot alone. */
#define RINGSIDE_REPLACEABLE __attribute__((weak))

enum { ringside_questions_fd = 100, ringside_answers_fd = 101, ringside_fork_requests_fd = 102 };

/* engine/bots/c/CHost.h says what the numbers mean. */
struct RingsideQuestion {
    int32_t numbers[5];
};

/* If Ringside asks for that, returns once for each match, in a new process with that match's RINGSIDE_SEED.
 */
void ringside_fork_for_each_match(void);
/* If Ringside only wants the bot's name, reports it (or null, for no bot) and exits. Otherwise says "ready".
 * `state_bytes` is what a lane would hold beside the histories, or 0 if the bot does not suit lanes. */
void ringside_introduce(const char* name, int32_t state_bytes);
/* Returns 0 when the bot has left the match. */
int ringside_receive(struct RingsideQuestion* question);
void ringside_answer(int32_t answer);

uint64_t ringside_number_from_environment(const char* name);
/* 31 bits from the match's seed. */
int ringside_random(void);
void ringside_seed_chance(uint64_t seed);
/* Whether anything has been drawn from the seed, or the clock read. */
int ringside_has_used_chance(void);

#endif
