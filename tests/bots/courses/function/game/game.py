"""Collude or betray."""
name = "team_name"
defaults = {"rank-by": "score"}
PAYOFFS = {"cc": 0, "cb": -500, "bc": 100, "bb": -250}


def play(players, rounds=12):
    moves, scores = ["", ""], [0, 0]
    for _ in range(rounds):
        both = [players[i].move(moves[i], moves[1 - i], scores[i], scores[1 - i]) for i in (0, 1)]
        for i in (0, 1):
            moves[i] += both[i]
            scores[i] += PAYOFFS[both[i] + both[1 - i]]
    return scores
