/* Expects the move that the opponent has gone longest without. */
rps player_contrarian(int round, rps *myhist, rps *opphist) {
    int last_seen[4] = {-1, -1, -1, -1}, overdue = rand() % 3;
    for (int i = 0; opphist[i] != Unknown; i++) last_seen[opphist[i]] = i;
    for (int move = Rock; move <= Scissors; move++)
        if (last_seen[move] < last_seen[overdue]) overdue = move;
    return (overdue + 1) % 3;
}

register_player(player_contrarian, "Contrarian");
