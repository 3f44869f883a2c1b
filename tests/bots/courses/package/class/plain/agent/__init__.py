from referee import Colour, Take


class Agent:
    def __init__(self, colour: Colour):
        assert colour in (Colour.RED, Colour.BLUE)
        self.stones = 21

    def action(self):
        return Take(1)

    def update(self, colour, action):
        self.stones -= action.count
