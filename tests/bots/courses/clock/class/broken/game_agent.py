import time

class CustomPlayer:
    def get_move(self, pile, time_left):
        time.sleep(0.25)
        return 1
