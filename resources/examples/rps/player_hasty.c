/* Does not build: the Bots tab shows the compiler's message. */
rps player_hasty(int round, rps *myhist, rps *opphist) {
    rps move = round % 2 ? Rock : Paper
    return move;
}

register_player(player_hasty, "Hasty");
