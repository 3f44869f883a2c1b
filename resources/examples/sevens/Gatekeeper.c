/* Frees its own cards, and keeps the others' shut in. */
#include "sevens.h"

static int worth(const char *card, const char *hand) {
    return 3 * waiting_behind(card, hand) + abs(from_seven(card));
}

int main(void) {
    return play_by(worth);
}
