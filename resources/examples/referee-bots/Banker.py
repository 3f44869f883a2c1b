"""Shares its stones as the towers share the worth."""

import sys

for line in sys.stdin:
    stones, *worths = map(int, line.split())
    print(*(stones * worth // sum(worths) for worth in worths), flush=True)
