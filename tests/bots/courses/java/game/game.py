"""Nim, calling Java."""
import ringside


def play(players):
    agents, taken, seat = [player(seat) for seat, player in enumerate(players)], [], 1
    while sum(taken) < 21:
        seat = 1 - seat
        taken.append(ringside.ask(agents[seat].chooseMove, taken, "nim", legal=range(1, min(21 - sum(taken), 3) + 1)))
    return [seat == 0, seat == 1]
