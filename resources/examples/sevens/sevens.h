/* What the example bots share. Each gives every playable card a worth, and the best is played. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef int (*worth_function)(const char *card, const char *hand);

/* From -6 for an ace to 6 for a king. */
static int from_seven(const char *card) {
    const char *values = "A23456789TJQK";
    return strchr(values, card[0]) - values - 6;
}

/* The cards in `hand` that cannot be played until `card` is. */
static int waiting_behind(const char *card, const char *hand) {
    int count = 0;
    for (size_t i = 0; i < strlen(hand); i += 3) {
        int own = from_seven(hand + i), played = from_seven(card);
        count += hand[i + 1] == card[1] && own * played >= 0 && abs(own) > abs(played);
    }
    return count;
}

static int play_by(worth_function worth) {
    char line[1024], hand[64], legal[64];
    while (fgets(line, sizeof line, stdin)) {
        if (sscanf(line, "move hand=%63s legal=%63s", hand, legal) == 2) {
            size_t best = 0;
            for (size_t i = 3; i < strlen(legal); i += 3)
                if (worth(legal + i, hand) > worth(legal + best, hand)) best = i;
            printf("%.2s\n", legal + best);
        } else if (strncmp(line, "start", 5) == 0) {
            srand(atoi(getenv("RINGSIDE_SEED")));
            puts("ready");
        }
        fflush(stdout);
    }
    return 0;
}
