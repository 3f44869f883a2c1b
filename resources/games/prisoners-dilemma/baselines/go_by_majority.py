"""Strong: plays what the opponent has played most often."""


def move(mine: list[str], theirs: list[str]) -> str:
    return "D" if theirs.count("D") > theirs.count("C") else "C"
