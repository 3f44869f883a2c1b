"""Always defects. It loses no match, and still scores little."""


def move(mine: list[str], theirs: list[str]) -> str:
    return "D"
