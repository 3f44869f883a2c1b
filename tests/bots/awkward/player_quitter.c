rps player_quitter(int round, rps *myhist, rps *opphist) {
    if (round == 4) exit(139);
    return Paper;
}

register_player(player_quitter, "quitter");
