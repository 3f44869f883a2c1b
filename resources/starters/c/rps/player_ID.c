/* A rock-paper-scissors player, ready to hand in. It needs no includes.
 * myhist and opphist hold the moves of rounds 0 to round - 1: Rock, Paper or Scissors. */
rps player_ID(int round, rps* myhist, rps* opphist) {
    if (round == 0)
        return rand() % 3;
    /* Beat their last move, unless it was a tie: then they may expect that. */
    if (opphist[round - 1] == myhist[round - 1])
        return (opphist[round - 1] + 2) % 3;
    return (opphist[round - 1] + 1) % 3;
}

register_player(player_ID, "ID");
