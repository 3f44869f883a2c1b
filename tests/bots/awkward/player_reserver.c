/* Asks for 1 GiB and uses one byte of it. */
rps player_reserver(int round, rps *myhist, rps *opphist) {
    static char *plenty;
    if (!plenty) plenty = malloc(1 << 30);
    return plenty ? plenty[0] = Paper : Rock;
}

register_player(player_reserver, "reserver");
