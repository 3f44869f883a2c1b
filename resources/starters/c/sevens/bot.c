/* A Sevens bot. It is run once for each move: it reads input.txt and writes a card to move.txt.
 * Whatever it prints goes to the match's log. */
#include <stdio.h>
#include <string.h>

static const char values[] = "A23456789TJQK";

/* A column is its suit, then its lowest and highest values: "H3T", or "H" before its seven is played. */
static int can_play(const char* card, const char* column) {
    if (card[1] != column[0])
        return 0;
    if (column[1] == '\0')
        return card[0] == '7';
    const char* value = strchr(values, card[0]);
    return value + 1 == strchr(values, column[1]) || value - 1 == strchr(values, column[2]);
}

int main(void) {
    char hand[80];
    char columns[4][8];
    FILE* input = fopen("input.txt", "r");
    if (!input ||
        fscanf(input, "%79[^\n] %7s %7s %7s %7s", hand, columns[0], columns[1], columns[2], columns[3]) != 5)
        return 1;

    /* Choose any legal card, but prefer 7D, because the game must open with it. */
    const char* best = NULL;
    for (char* card = strtok(hand, " "); card; card = strtok(NULL, " ")) {
        for (int suit = 0; suit < 4; ++suit) {
            if (can_play(card, columns[suit]) && (!best || strcmp(best, "7D") != 0))
                best = card;
        }
    }

    FILE* move = fopen("move.txt", "w");
    return !best || !move || fputs(best, move) == EOF || fclose(move) == EOF;
}
