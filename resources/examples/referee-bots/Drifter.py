"""Cuts its stones into three heaps at random."""

import os
import random
import sys

# From the match's seed, so that the match can be played again.
random.seed(os.environ.get("RINGSIDE_SEED"))
for line in sys.stdin:
    stones = int(line.split()[0])
    low, high = sorted(random.randint(0, stones) for _ in range(2))
    print(low, high - low, stones - high, flush=True)
