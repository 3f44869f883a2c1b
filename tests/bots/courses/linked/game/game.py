"""Nim, by lines."""
import ringside

entry = "player.cpp"


def play(players, stones=21):
    for seat, player in enumerate(players):
        ringside.start(player, ["first", "second"][seat])
    seat = 1
    while stones:
        seat = 1 - seat
        ringside.send(players[seat], stones)
        stones -= ringside.ask(ringside.receive, players[seat], legal=range(1, min(stones, 3) + 1))
    return [seat == 0, seat == 1]
