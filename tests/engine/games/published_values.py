"""Counts positions and games with the shipped games' own boards, and plays
each game's play() outside Ringside, with its baselines as ordinary modules."""
import functools
import importlib
import pathlib
import runpy
import sys
import types

RESOURCES = pathlib.Path(__file__).parents[3] / "resources"
GAMES = RESOURCES / "games"
sys.path[:0] = map(str, [RESOURCES / "python", *GAMES.glob("*/support")])


def othello():
    """Aart Bik, "Perft for Reversi". A pass is a ply."""
    counts = [0] * 8

    def walk(board, ply):
        moves = board.moves()
        counts[ply] += len(moves) or 1
        if ply == 7:
            return
        if not moves:
            board.skip()
        for later in map(board.after, moves) if moves else [board]:
            walk(later, ply + 1)

    walk(importlib.import_module("othello").Board(), 0)
    return counts


def connect_four():
    """John Tromp, OEIS A212693."""
    boards, counts = [importlib.import_module("c4").Board()], []
    for _ in range(8):
        later = (board.after(column) for board in boards
                 if board.winner is None for column in board.open_columns())
        boards = {tuple(board.discs): board for board in later}.values()
        counts.append(len(boards))
    return counts


def tic_tac_toe():
    """The games that X wins, that O wins, and that are drawn."""
    empty = importlib.import_module("board").Board()

    @functools.cache
    def outcomes(moves_of_x, moves_of_o):
        board = empty
        for seat, moves in enumerate([moves_of_x, moves_of_o]):
            for move in moves:
                board = board.after(move)
                board.rows[move[0]][move[1]] = seat
        if board.winner() is not None or not board.empty_cells():
            return [int(board.winner() == seat) for seat in (0, 1, None)]
        later = [outcomes(moves_of_x | {move}, moves_of_o) if board.turn == 0
                 else outcomes(moves_of_x, moves_of_o | {move})
                 for move in board.empty_cells()]
        return [sum(column) for column in zip(*later)]

    return outcomes(frozenset(), frozenset())


def scores_of(game, *baselines):
    players = [types.SimpleNamespace(**runpy.run_path(
        str(GAMES / game / "baselines" / f"{name}.py"))) for name in baselines]
    return runpy.run_path(str(GAMES / game / "game.py"))["play"](players)


print(othello(), connect_four(), tic_tac_toe(), sep="\n")
print(scores_of("prisoners-dilemma", "tit_for_tat", "defector"),
      scores_of("connect-four", "leftmost", "leftmost"))
