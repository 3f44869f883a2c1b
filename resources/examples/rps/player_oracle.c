/* Learns which move tends to follow which. */
static int follows[4][4];

rps player_oracle(int round, rps *myhist, rps *opphist) {
    if (round >= 2) follows[opphist[round - 2]][opphist[round - 1]]++;
    int *next = follows[opphist[round - 1]], guess = rand() % 3;
    for (int move = Rock; move <= Scissors; move++)
        if (next[move] > next[guess]) guess = move;
    return (guess + 1) % 3;
}

register_player(player_oracle, "Oracle");
