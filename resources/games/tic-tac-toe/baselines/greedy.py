"""Wins or blocks if it can, and otherwise plays at random."""
import random

from board import Board


def choose(board: Board) -> tuple[int, int]:
    for seat in (board.turn, 1 - board.turn):
        board.turn = seat
        for move in board.empty_cells():
            if board.after(move).winner() == seat:
                return move
    return random.choice(board.empty_cells())
