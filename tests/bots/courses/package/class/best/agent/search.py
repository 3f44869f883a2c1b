def best(stones):
    return stones % 4 or 1
