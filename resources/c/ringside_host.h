/* What every kind of C bot is linked with. Names start with ringside_, to stay clear of the bot's own. */
#ifndef RINGSIDE_HOST_H
#define RINGSIDE_HOST_H

#include <stdint.h>

/* A bot's own definition of such a name replaces ours, for the bot alone. */
#define RINGSIDE_REPLACEABLE __attribute__((weak))

/* engine/bots/CHost.h says what the numbers mean. */
struct RingsideQuestion {
    int32_t numbers[5];
};

/* If Ringside only wants the bot's name, reports it (or null, for no bot) and exits. Otherwise says "ready".
 */
void ringside_introduce(const char* name);
/* Returns 0 when the bot has left the match. */
int ringside_receive(struct RingsideQuestion* question);
void ringside_answer(int32_t answer);

uint64_t ringside_number_from_environment(const char* name);
/* 31 bits from the match's seed. */
int ringside_random(void);

#endif
