"""Strongest: looks five moves ahead, and prefers the middle."""
import random

from c4 import Board

DEPTH = 5


def from_middle(board: Board) -> list[int]:
    return sorted(board.open_columns(), key=lambda column: abs(
        2 * column - board.width + 1) + 3 * random.random())


def value(board: Board, depth: int, low: int, high: int) -> int:
    """For the seat whose turn it is. A quicker win is worth more."""
    if board.winner is not None:
        return -1 - depth
    if depth == 0 or board.is_over():
        return 0
    for column in board.open_columns():
        low = max(low, -value(board.after(column), depth - 1, -high, -low))
        if low >= high:
            break
    return low


class Agent:
    def __init__(self, seat: int) -> None:
        pass

    def choose(self, board: Board) -> int:
        best, choice = -99, -1
        for column in from_middle(board):
            worth = -value(board.after(column), DEPTH - 1, -99, -best)
            if worth > best:
                best, choice = worth, column
        return choice
