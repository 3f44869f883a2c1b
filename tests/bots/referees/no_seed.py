"""A relay referee that takes its first line for ###Start, whatever it is."""

import sys

input()
numbers = []
for seat in (0, 1):
    print(f"###Input {seat}\npick\n###Output {seat} 1", flush=True)
    answer = input()
    while "--skips" in sys.argv and answer.startswith("###"):
        answer = input()
    if not answer.isdecimal() and "--silent" not in sys.argv:
        print(f"###Error {seat} no number: {answer}", file=sys.stderr)
    numbers.append(int(answer) if answer.isdecimal() else -1)
print("###End", "0 1" if numbers[0] >= numbers[1] else "1 0")
