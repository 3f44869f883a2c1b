"""Nim, with the course's own classes."""
import ringside
from referee import Colour, Take

entry = "agent"


def play(players, stones=21):
    agents = [player.Agent(colour) for player, colour in zip(players, Colour)]
    seat = 1
    while stones:
        seat = 1 - seat
        action = ringside.ask(agents[seat].action, legal=[Take(n) for n in (1, 2, 3) if n <= stones])
        stones -= action.count
        for agent in agents:
            agent.update(Colour(seat), action)
    return [seat == 0, seat == 1]
