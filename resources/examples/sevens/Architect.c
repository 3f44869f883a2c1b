/* Plays the card that most of its own are waiting for. */
#include "sevens.h"

static int worth(const char *card, const char *hand) {
    return waiting_behind(card, hand);
}

int main(void) {
    return play_by(worth);
}
