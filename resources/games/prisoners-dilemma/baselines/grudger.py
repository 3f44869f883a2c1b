"""Strong: cooperates until the opponent defects once."""


def move(mine: list[str], theirs: list[str]) -> str:
    return "D" if "D" in theirs else "C"
