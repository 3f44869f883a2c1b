/* Tries to write 40 files of 1 MiB, and says how many fitted. */
rps player_hoarder(int round, rps *myhist, rps *opphist) {
    static char block[1 << 20];
    int files = 0;
    for (int tries = 0; round == 0 && tries < 40; tries++) {
        char name[16];
        sprintf(name, "file%d", tries);
        FILE *file = fopen(name, "wx");
        files += file && fwrite(block, sizeof block, 1, file) == 1 && fclose(file) == 0;
    }
    if (round == 0) printf("%d", files);
    return Paper;
}

register_player(player_hoarder, "hoarder");
