import time

class CustomPlayer:
    def get_move(self, pile, time_left):
        return 2
