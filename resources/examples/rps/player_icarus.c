/* Has a bug: it divides by the opponent's count of scissors, which may still be zero in round 8. */
rps player_icarus(int round, rps *myhist, rps *opphist) {
    int scissors = 0;
    for (int i = 0; i < round; i++) scissors += opphist[i] == Scissors;
    if (round < 8) return Paper;
    return round / scissors < 3 ? Rock : rand() % 3;
}

register_player(player_icarus, "Icarus");
