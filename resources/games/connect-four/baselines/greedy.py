"""Medium: wins or blocks if it can, and otherwise plays at random."""
import random

from c4 import Board


class Agent:
    def __init__(self, seat: int) -> None:
        self.seat = seat

    def choose(self, board: Board) -> int:
        for seat in (self.seat, 1 - self.seat):
            board.turn = seat
            for column in board.open_columns():
                if board.after(column).winner == seat:
                    return column
        return random.choice(board.open_columns())
