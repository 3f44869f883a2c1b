stones = int(open("input.txt").read())
print("thinking")
open("output.txt", "w").write(str(stones % 4 or 1))
