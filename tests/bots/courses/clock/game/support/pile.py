class Pile:
    def __init__(self, stones):
        self.stones = stones

    def moves(self):
        return [n for n in (1, 2, 3) if n <= self.stones]
