/* Plays a lab bot, and provides what the course's runner did. */
#include "ringside_host.h"
#include "rps.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#undef eval_round

/* Bots read before round 0 and past the last round, and must find Unknown there. */
enum { history_padding = 2048, stock_players = 4 };

static player registered_player;
static char* registered_name;

/* Defined around the bot's own file. It calls ringside_play() while the bot's nested functions are alive. */
int ringside_enter(int argc, char** argv);

void ringside_register(player function, const char* name) {
    registered_player = function;
    free(registered_name);
    registered_name = strdup(name ? name : "");
}

static rps* new_history(int rounds) {
    const int length = rounds + 2 * history_padding;
    rps* history = malloc(length * sizeof *history);
    if (!history)
        abort();
    for (int index = 0; index < length; ++index)
        history[index] = Unknown;
    return history + history_padding;
}

static rps* own_history;
static rps* opponent_history;

/* A function that ends without `return` gives whatever its result register holds. On x86-64 a variadic call
   sets that register to the number of floating-point arguments, so three of them make the leftover Unknown
   and not a move. */
static rps call_player(int round) {
    typedef rps (*variadic_player)(int, rps*, rps*, ...);
    return ((variadic_player)(void (*)(void))registered_player)(round, own_history, opponent_history, 0.0,
                                                                0.0, 0.0);
}

void ringside_play(void* unused) {
    (void)unused;
    ringside_introduce(registered_player ? registered_name : NULL);
    const int rounds = (int)ringside_number_from_environment("RINGSIDE_ROUNDS");
    own_history = new_history(rounds);
    opponent_history = new_history(rounds);
    for (struct RingsideQuestion question; ringside_receive(&question);) {
        const int round = question.numbers[0];
        own_history[round - 1] = (rps)question.numbers[1];
        opponent_history[round - 1] = (rps)question.numbers[2];
        ringside_answer((int32_t)call_player(round));
    }
    exit(0);
}

int main(int argc, char** argv) {
    return ringside_enter(argc, argv);
}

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
