"""As cg-brutaltester's -o calls one. The highest number ranks first."""

import sys

first = input().split()
seed = first[1] if first[0] == "###Seed" else "none"
seats = int(first[1] if seed == "none" else input().split()[1])
numbers = []
for seat in range(seats):
    print(f"###Input {seat}\nseed {seed}\n###Output {seat} 1", flush=True)
    answer = input()
    if "--brittle" in sys.argv or answer.isdecimal():
        numbers.append(int(answer))
    else:
        print(f"###Error {seat} no number", file=sys.stderr, flush=True)
        numbers.append(-1)
print("###End", *(
    "".join(str(seat) for seat in range(seats) if numbers[seat] == number)
    for number in sorted(set(numbers), reverse=True)))
