import sys

assert sys.argv[1] in ("first", "second")
for line in sys.stdin:
    print(1)
