/* Predictable while the stake is low, and random once ties have raised it. */
rps player_gambler(int round, rps *myhist, rps *opphist) {
    if (round == 0) srand(time(NULL));
    if (round == 0 || myhist[round - 1] == opphist[round - 1]) return rand() % 3;
    return (opphist[round - 1] + 1) % 3;
}

register_player(player_gambler, "Gambler");
