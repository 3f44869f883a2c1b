"""Gives up the poorest tower, to take the other two."""

import sys

for line in sys.stdin:
    stones, *worths = map(int, line.split())
    placed = [stones // 2] * 3
    placed[worths.index(min(worths))] = 0
    print(*placed, flush=True)
