"""Othello.

Place a disc so that it closes a line of the opponent's discs, which then
become yours. A player with no such move passes. When neither can move, the
player with more discs wins.

A bot is a function choose(board) that returns a (row, column).
"""
from typing import Any

import ringside
from othello import Board

seats = 2
defaults = {"format": "round-robin", "repeats": 2}


def play(players: list[Any]) -> list[int]:
    board = Board()
    ringside.show(grid=board.rows, scores=board.counts())
    while not board.is_over():
        if not board.moves():
            board.skip()
            ringside.show(caption="No move: pass")
            continue
        move = ringside.ask(players[board.turn].choose, board,
                            legal=board.moves())
        board.place(move)
        ringside.show(grid=board.rows, scores=board.counts(),
                      caption="Row {}, column {}".format(*move))
    return board.counts()
