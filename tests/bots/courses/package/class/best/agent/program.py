from referee import Colour, Take
from .search import best


class Agent:
    def __init__(self, colour: Colour):
        assert colour in (Colour.RED, Colour.BLUE)
        self.stones = 21

    def action(self):
        return Take(best(self.stones))

    def update(self, colour, action):
        self.stones -= action.count
