/* Finds the longest earlier stretch like the latest one, and beats what came next. */
int shared_length(rps *history, int earlier, int now) {
    int length = 0;
    while (length < earlier && history[earlier - 1 - length] == history[now - 1 - length]) length++;
    return length;
}

rps player_dejavu(int round, rps *myhist, rps *opphist) {
    int best = 0;
    rps guess = rand() % 3;
    for (int earlier = 1; earlier < round; earlier++) {
        int length = shared_length(opphist, earlier, round);
        if (length > 0 && length >= best) {
            best = length;
            guess = opphist[earlier];
        }
    }
    return (guess + 1) % 3;
}

register_player(player_dejavu, "Déjà Vu");
