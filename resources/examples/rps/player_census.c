/* Beats the opponent's commonest move. */
rps player_census(int round, rps *myhist, rps *opphist) {
    int counts[4] = {0}, best = Rock;
    for (int i = 0; i < round; i++) counts[opphist[i]]++;
    for (int move = Paper; move <= Scissors; move++)
        if (counts[move] > counts[best]) best = move;
    return (best + 1) % 3;
}

register_player(player_census, "Census");
