import time

class CustomPlayer:
    def get_move(self, pile, time_left):
        assert 0 < time_left() <= 400
        return pile.stones % 4 or 1
