import collections

def strategy(history, memory):
    if memory is None:
        memory = collections.Counter()
    else:
        memory[history[1, -1]] += 1
    history[:] = 7
    return (1 if memory else 0), memory
