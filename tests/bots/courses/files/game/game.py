"""Nim, by files."""
import ringside


def play(players, stones=9):
    seat = 1
    while stones:
        seat = 1 - seat
        answer = ringside.run(players[seat], {"input.txt": f"{stones}\n"}, "output.txt").strip()
        if answer not in ("1", "2", "3") or int(answer) > stones:
            ringside.forfeit(players[seat], f"cannot take {answer}")
        stones -= int(answer)
    return [seat == 0, seat == 1]
