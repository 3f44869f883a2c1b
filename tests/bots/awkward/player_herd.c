/* Four children that are each within the limit, and together past it. */
rps player_herd(int round, rps *myhist, rps *opphist) {
    for (int child = 0; child < 4; child++) {
        if (fork() == 0) {
            memset(malloc(100 << 20), 1, 100 << 20);
            sleep(20);
            _exit(0);
        }
    }
    sleep(20);
    return Paper;
}

register_player(player_herd, "herd");
