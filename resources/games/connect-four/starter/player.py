"""A Connect Four bot. Put your strategy in choose(). Print what you like."""
import random

from c4 import Board


class Agent:
    def __init__(self, seat: int) -> None:
        self.seat = seat

    def choose(self, board: Board) -> int:
        """Returns one of board.open_columns()."""
        for column in board.open_columns():
            if board.after(column).winner == self.seat:
                return column
        return random.choice(board.open_columns())
