"""Tic-tac-toe.

Two players take turns to mark a cell. The first to have three in a line wins.

A bot is a function choose(board) that returns a (row, column).
"""
from typing import Any

import ringside
from board import Board

seats = 2
defaults = {"format": "round-robin", "repeats": 2}
# entry = "player.py"   # Which of a student's files is the bot.


# Each keyword argument is a setting, as in --set size=4.
def play(players: list[Any], size: int = 3) -> list[float]:
    board = Board(size)
    ringside.show(grid=board.rows)
    while board.winner() is None and board.empty_cells():
        # Any answer that is not legal is a forfeit.
        move = ringside.ask(players[board.turn].choose, board,
                            legal=board.empty_cells())
        board.mark(move)
        ringside.show(grid=board.rows,
                      caption="Row {}, column {}".format(*move))
    # A number for each seat. The highest wins.
    if board.winner() is None:
        return [0.5, 0.5]
    return [board.winner() == 0, board.winner() == 1]
