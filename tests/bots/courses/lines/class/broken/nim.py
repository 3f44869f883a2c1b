while input():
    print("one")
