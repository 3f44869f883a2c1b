"""Spreads its stones evenly, whatever the towers are worth."""

import sys

for line in sys.stdin:
    stones = int(line.split()[0])
    print(stones // 3, (stones + 1) // 3, (stones + 2) // 3, flush=True)
