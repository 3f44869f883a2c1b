"""An Othello bot. Put your strategy in choose(). Print what you like."""
import random

from othello import Board


def choose(board: Board) -> tuple[int, int]:
    """Returns one of board.moves(). Your seat is board.turn."""
    corners = [move for move in board.moves() if set(move) <= {0, 7}]
    return random.choice(corners or board.moves())
