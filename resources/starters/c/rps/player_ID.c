/* A rock-paper-scissors player, ready to submit. It needs no includes.
 * myhist and opphist hold the moves of rounds 0 to round - 1: Rock, Paper or Scissors. */
rps player_ID(int round, rps* myhist, rps* opphist) {
    if (round == 0)
        return rand() % 3;
    /* Beat the opponent's last move. After a tie they may expect that, so play differently. */
    if (opphist[round - 1] == myhist[round - 1])
        return (opphist[round - 1] + 2) % 3;
    return (opphist[round - 1] + 1) % 3;
}

register_player(player_ID, "ID");
