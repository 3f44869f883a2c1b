"""The higher number, with a history in numpy."""
import numpy


def play(players, rounds=20):
    history = numpy.zeros((2, rounds), dtype=int)
    memories = [None, None]
    for turn in range(rounds):
        for seat, player in enumerate(players):
            seen = history[:, :turn] if seat == 0 else numpy.flip(history[:, :turn], 0)
            history[seat, turn], memories[seat] = player.strategy(seen, memories[seat])
    return history.mean(axis=1)
