"""Strongest: looks three moves ahead, for corners and for choice of moves."""
import random

from othello import Board

CORNERS = [(0, 0), (0, 7), (7, 0), (7, 7)]
BEST = 10_000


def value(board: Board, depth: int, low: int, high: int) -> int:
    """For the seat whose turn it is."""
    moves = board.moves()
    other = board.copy()
    other.skip()
    if not moves and not other.moves():
        counts = board.counts()
        return 100 * (counts[board.turn] - counts[other.turn])
    if depth == 0:
        owners = [board.cell(*corner) for corner in CORNERS]
        return (25 * (owners.count(board.turn) - owners.count(other.turn))
                + len(moves) - len(other.moves()))
    for later in map(board.after, moves) if moves else [other]:
        low = max(low, -value(later, depth - 1, -high, -low))
        if low >= high:
            break
    return low


def choose(board: Board) -> tuple[int, int]:
    moves = board.moves()
    random.shuffle(moves)
    best, choice = -BEST, moves[0]
    for move in moves:
        worth = -value(board.after(move), 2, -BEST, -best)
        if worth > best:
            best, choice = worth, move
    return choice
