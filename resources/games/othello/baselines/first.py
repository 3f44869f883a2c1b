"""Weakest: always plays the first legal move."""
from othello import Board


def choose(board: Board) -> tuple[int, int]:
    return board.moves()[0]
