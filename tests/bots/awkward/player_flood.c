/* Prints 20 MB over a match. */
rps player_flood(int round, rps *myhist, rps *opphist) {
    printf("start of %d\n%400000s\nend of %d\n", round, "", round);
    return Paper;
}

register_player(player_flood, "flood");
