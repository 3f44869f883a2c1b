"""Weakest: always cooperates."""


def move(mine: list[str], theirs: list[str]) -> str:
    return "C"
