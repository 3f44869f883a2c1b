/* Remembers five rounds, and beats one of them at random. */
rps player_goldfish(int round, rps *myhist, rps *opphist) {
    if (round < 5) return player_random(round, myhist, opphist);
    return (opphist[round - 1 - rand() % 5] + 1) % 3;
}

register_player(player_goldfish, "Goldfish");
