/* Holds its sevens, and the cards next to them, for as long as it can. */
#include "sevens.h"

static int worth(const char *card, const char *hand) {
    return abs(from_seven(card));
}

int main(void) {
    return play_by(worth);
}
