rps player_sleeper(int round, rps *myhist, rps *opphist) {
    if (round == 1) sleep(20);
    return Paper;
}

register_player(player_sleeper, "sleeper");
