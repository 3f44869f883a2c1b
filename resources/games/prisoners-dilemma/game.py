"""Prisoner's dilemma.

In each turn, both players cooperate (C) or defect (D) at the same time. If
both cooperate each gets 3 points, and if both defect each gets 1. A lone
defector gets 5, and the other nothing. Bots are ranked by their points.

A bot is a function move(mine, theirs). It gets both lists of moves so far,
and returns "C" or "D".
"""
from typing import Any

import ringside

seats = 2
name = "team_name"
defaults = {"format": "round-robin", "rank-by": "score"}

TURNS_SHOWN = 10


def play(players: list[Any], turns: int = 10, temptation: int = 5,
         reward: int = 3, punishment: int = 1, sucker: int = 0) -> list[int]:
    payoffs = {"DC": temptation, "CC": reward, "DD": punishment, "CD": sucker}
    histories: list[list[str]] = [[], []]
    scores = [0, 0]
    for _ in range(turns):
        moves = [ringside.ask(players[seat].move, histories[seat],
                              histories[1 - seat], legal=["C", "D"])
                 for seat in (0, 1)]
        for seat in (0, 1):
            histories[seat].append(moves[seat])
            scores[seat] += payoffs[moves[seat] + moves[1 - seat]]
        rows = [[seat, *history[-TURNS_SHOWN:], *[None] * TURNS_SHOWN]
                for seat, history in enumerate(histories)]
        ringside.show(grid=[row[:1 + min(turns, TURNS_SHOWN)] for row in rows],
                      scores=scores, caption=" against ".join(moves))
    return scores
