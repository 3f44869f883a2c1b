import pandas_absent

def strategy(history, memory):
    return 0, None
