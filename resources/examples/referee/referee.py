"""Three Towers: a whole game as a relay referee, to copy and change.

In each of ten rounds, every bot shares 20 stones among three towers. A tower
pays its worth to the bot that put most stones on it, and nothing on a tie.
"""

import random
import sys

ROUNDS = 10
STONES = 20
TOWERS = 3


def tell(seat: int, *numbers: int) -> None:
    print(f"###Input {seat}")
    print(*numbers)


def ask(seat: int) -> list[int] | None:
    """The seat's stones on each tower, or None if it breaks the rules."""
    print(f"###Output {seat} 1", flush=True)
    words = input().split()
    if len(words) == TOWERS and all(word.isdecimal() for word in words):
        stones = [int(word[:9]) for word in words]
        if sum(stones) <= STONES:
            return stones
    print(f"###Error {seat} needs {TOWERS} numbers that add up to {STONES}")
    return None


def play(seats: int) -> list[int]:
    scores = [0] * seats
    playing = list(range(seats))
    for _ in range(ROUNDS):
        worths = [random.randint(1, 9) for _ in range(TOWERS)]
        for seat in playing:
            tell(seat, STONES, *worths)
        placed = {seat: stones for seat in playing if (stones := ask(seat))}
        playing = list(placed)
        for tower, worth in enumerate(worths):
            most = max((own[tower] for own in placed.values()), default=0)
            leaders = [seat for seat in playing if placed[seat][tower] == most]
            if len(leaders) == 1:
                scores[leaders[0]] += worth
    return scores


def main() -> None:
    command, value = input().split()
    if command == "###Seed":
        random.seed(int(value))
        command, value = input().split()
    scores = play(int(value))
    print("scores:", *scores, file=sys.stderr)
    groups = [
        "".join(str(seat) for seat, own in enumerate(scores) if own == score)
        for score in sorted(set(scores), reverse=True)
    ]
    print("###End", *groups, flush=True)


main()
