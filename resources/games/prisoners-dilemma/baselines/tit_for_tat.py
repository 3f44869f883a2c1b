"""Strong: cooperates first, and then copies the opponent."""


def move(mine: list[str], theirs: list[str]) -> str:
    return theirs[-1] if theirs else "C"
