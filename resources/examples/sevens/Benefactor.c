/* Opens whatever helps itself least. */
#include "sevens.h"

static int worth(const char *card, const char *hand) {
    return -waiting_behind(card, hand);
}

int main(void) {
    return play_by(worth);
}
