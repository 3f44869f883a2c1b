/* Rock, unless the opponent has just punished it twice. */
rps player_anvil(int round, rps *myhist, rps *opphist) {
    if (opphist[round - 1] == Paper && opphist[round - 2] == Paper) return Scissors;
    return Rock;
}

register_player(player_anvil, "Anvil");
