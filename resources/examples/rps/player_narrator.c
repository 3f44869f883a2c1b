/* Thinks aloud: see "Bots' output" in any of its matches. */
rps player_narrator(int round, rps *myhist, rps *opphist) {
    rps move = round < 2 ? Scissors : (opphist[round - 2] + 1) % 3;
    printf("round %d: two rounds ago they played %s, so %s\n", round, fmt_rps(opphist[round - 2]), fmt_rps(move));
    return move;
}

register_player(player_narrator, "Narrator");
