/* Leaves it to chance. */
#include "sevens.h"

static int worth(const char *card, const char *hand) {
    return rand() % 100;
}

int main(void) {
    return play_by(worth);
}
