/* Copies the opponent's last move. */
rps player_echo(int round, rps *myhist, rps *opphist) {
    return round == 0 ? Paper : opphist[round - 1];
}

register_player(player_echo, "Echo");
