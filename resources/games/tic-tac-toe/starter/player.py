"""A tic-tac-toe bot. Put your strategy in choose(). Print what you like."""
import random

from board import Board


def choose(board: Board) -> tuple[int, int]:
    """Returns one of board.empty_cells(). Your seat is board.turn."""
    return random.choice(board.empty_cells())
