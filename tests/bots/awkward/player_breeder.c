/* Tries to start 100 sleeping children, and says how many it got. */
rps player_breeder(int round, rps *myhist, rps *opphist) {
    int children = 0;
    for (int tries = 0; round == 0 && tries < 100; tries++) {
        int child = fork();
        if (child == 0) {
            setsid();
            execl("/bin/sleep", "ringside-test-stray", "20", NULL);
            _exit(1);
        }
        children += child > 0;
    }
    if (round == 0) printf("%d children", children);
    return Paper;
}

register_player(player_breeder, "breeder");
