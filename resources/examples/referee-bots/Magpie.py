"""Puts everything on the richest tower."""

import sys

for line in sys.stdin:
    stones, *worths = map(int, line.split())
    placed = [0, 0, 0]
    placed[worths.index(max(worths))] = stones
    print(*placed, flush=True)
