/* Touches 400 MiB in round 2. */
rps player_hog(int round, rps *myhist, rps *opphist) {
    if (round == 2) memset(malloc(400 << 20), 1, 400 << 20);
    return Paper;
}

register_player(player_hog, "hog");
