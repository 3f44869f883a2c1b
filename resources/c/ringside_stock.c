/* What the course's runner gave a lab bot to call. */
#include "ringside_host.h"
#include "rps.h"

#include <stdio.h>
#include <string.h>

#undef eval_round

void ringside_register(player function, const char* name);

enum { stock_players = 4 };

static winner judge(unsigned a, unsigned b) {
    if (a > Scissors || b > Scissors) {
        if (a > Scissors && b > Scissors)
            return Tie;
        return a > Scissors ? Player2 : Player1;
    }
    if (a == b)
        return Tie;
    return a == (b + 1) % 3 ? Player1 : Player2;
}

static char* move_name(unsigned move) {
    static char* const names[] = {"Rock", "Paper", "Scissors", "Unknown"};
    return names[move > Scissors ? Unknown : move];
}

static void announce(winner result, const char* name_a, const char* name_b) {
    if (!name_a || !name_b)
        return;
    if (result == Tie)
        printf("%s and %s tie\n", name_a, name_b);
    else
        printf("%s wins\n", result == Player1 ? name_a : name_b);
}

RINGSIDE_REPLACEABLE void register_player(player function, const char* name) {
    ringside_register(function, name);
}

RINGSIDE_REPLACEABLE winner eval_round(rps a, rps b, char* name_a, char* name_b) {
    if (name_a && name_b)
        printf("%s plays %s, %s plays %s: ", name_a, move_name(a), name_b, move_name(b));
    announce(judge(a, b), name_a, name_b);
    return judge(a, b);
}

RINGSIDE_REPLACEABLE winner ringside_eval_round(rps a, rps b) {
    return judge(a, b);
}
RINGSIDE_REPLACEABLE char* fmt_rps(rps move) {
    return move_name(move);
}
RINGSIDE_REPLACEABLE void print_winner(winner result, char* name_a, char* name_b) {
    announce(result, name_a, name_b);
}

#define STOCK_PLAYER(name, move)                                                                             \
    RINGSIDE_REPLACEABLE rps name(int round, rps* myhist, rps* opphist) {                                    \
        (void)round, (void)myhist, (void)opphist;                                                            \
        return (move);                                                                                       \
    }
/* NOLINTBEGIN(readability-non-const-parameter): the course fixes the signature. */
STOCK_PLAYER(player_random, (rps)(ringside_random() % 3))
STOCK_PLAYER(player_rock, Rock)
STOCK_PLAYER(player_paper, Paper)
STOCK_PLAYER(player_scissors, Scissors)
/* NOLINTEND(readability-non-const-parameter) */

static const player stock_functions[stock_players] = {player_random, player_rock, player_paper,
                                                      player_scissors};
static char* const stock_names[stock_players] = {"random", "rock", "paper", "scissors"};

static int is_stock(int index) {
    return index >= 0 && index < stock_players;
}

RINGSIDE_REPLACEABLE int numPlayers(void) {
    return stock_players;
}
RINGSIDE_REPLACEABLE player get_player(int index) {
    return is_stock(index) ? stock_functions[index] : NULL;
}
RINGSIDE_REPLACEABLE char* get_player_name(int index) {
    return is_stock(index) ? stock_names[index] : NULL;
}

RINGSIDE_REPLACEABLE player pick_player(const char* name) {
    for (int index = 0; name && index < stock_players; ++index) {
        if (strcmp(name, stock_names[index]) == 0)
            return stock_functions[index];
    }
    return NULL;
}
