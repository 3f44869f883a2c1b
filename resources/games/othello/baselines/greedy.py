"""Medium: takes a corner if it can, and otherwise the most discs."""
import random

from othello import Board


def choose(board: Board) -> tuple[int, int]:
    return max(board.moves(), key=lambda move: (
        set(move) <= {0, 7}, board.after(move).counts()[board.turn],
        random.random()))
