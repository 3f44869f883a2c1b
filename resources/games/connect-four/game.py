"""Connect Four.

Two players take turns to drop a disc into a column. The first to have four
in a row, column or diagonal wins. A full board is a draw.

A bot is a class Agent, with a method choose(board) that returns a column.
"""
from typing import Any

import ringside
from c4 import Board

seats = 2
defaults = {"format": "round-robin", "repeats": 2}


def play(players: list[Any], columns: int = 7, rows: int = 6) -> list[float]:
    board = Board(columns, rows)
    agents = [player.Agent(seat) for seat, player in enumerate(players)]
    ringside.show(grid=board.rows)
    while not board.is_over():
        column = ringside.ask(agents[board.turn].choose, board,
                              legal=board.open_columns())
        board.drop(column)
        ending = "" if board.winner is None else ": four in a line"
        ringside.show(grid=board.rows, caption=f"Column {column}{ending}")
    if board.winner is None:
        return [0.5, 0.5]
    return [board.winner == 0, board.winner == 1]
