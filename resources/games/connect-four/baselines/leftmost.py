"""Weakest: always plays the first open column."""
from c4 import Board


class Agent:
    def __init__(self, seat: int) -> None:
        pass

    def choose(self, board: Board) -> int:
        return board.open_columns()[0]
