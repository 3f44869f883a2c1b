import numpy as np

def strategy(history, memory):
    return np.int64(0), np.append(memory if memory is not None else [], 1)
