/* Follows whichever stock player would have done best so far. */
rps player_committee(int round, rps *myhist, rps *opphist) {
    int best = 0, best_wins = -1;
    for (int member = 0; member < numPlayers(); member++) {
        int wins = 0;
        for (int i = 0; i < round; i++)
            wins += eval_round(get_player(member)(i, myhist, opphist), opphist[i], NULL, NULL) == Player1;
        if (wins > best_wins) {
            best = member;
            best_wins = wins;
        }
    }
    return get_player(best)(round, myhist, opphist);
}

register_player(player_committee, "Committee");
