"""Nim, against a clock."""
import ringside
from pile import Pile

entry = "game_agent.py"
defaults = {"match-time": 400}


def play(players):
    agents, pile, seat = [player.CustomPlayer() for player in players], Pile(21), 1
    while pile.stones:
        seat = 1 - seat
        pile.stones -= ringside.ask(agents[seat].get_move, pile, ringside.time_left, legal=pile.moves())
    return [seat == 0, seat == 1]
