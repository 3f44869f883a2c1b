/* Always digs towards the aces. */
#include "sevens.h"

static int worth(const char *card, const char *hand) {
    return -from_seven(card);
}

int main(void) {
    return play_by(worth);
}
