/* The header of the rock-paper-scissors lab, as Ringside provides it. */
#ifndef RPS_H
#define RPS_H

typedef enum { Rock, Paper, Scissors, Unknown } rps;
typedef enum { Player1, Player2, Tie } winner;

/* Chooses the move for `round` (from 0). The histories hold the earlier rounds, and Unknown elsewhere. */
typedef rps (*player)(int round, rps* myhist, rps* opphist);

void register_player(player function, const char* name);

/* Who wins a round. It prints only when given names, and may be called without them. */
winner eval_round(rps a, rps b, char* name_a, char* name_b);
winner ringside_eval_round(rps a, rps b);
char* fmt_rps(rps move);
void print_winner(winner result, char* name_a, char* name_b);

/* The four stock players, which are all that the functions below them can reach. */
rps player_random(int round, rps* myhist, rps* opphist);
rps player_rock(int round, rps* myhist, rps* opphist);
rps player_paper(int round, rps* myhist, rps* opphist);
rps player_scissors(int round, rps* myhist, rps* opphist);

int numPlayers(void);
player get_player(int index);
char* get_player_name(int index);
player pick_player(const char* name);

#endif

#ifndef eval_round
#include "ringside_eval_round.h"
#endif
