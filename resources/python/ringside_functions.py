"""Plays a built-in game with a Python bot's functions, as a `line` bot."""
from __future__ import annotations

import os
import sys

import ringside_errors
from ringside_channel import encoded
from ringside_fork import fork_for_each_match
from ringside_module import import_bot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def call(function: Any, **facts: Any) -> Any:
    """Passes the facts that the function names, or else the first ones."""
    code = getattr(function, "__wrapped__", function).__code__
    names = code.co_varnames[:code.co_argcount]
    required = names[:len(names) - len(function.__defaults__ or ())]
    if all(name in facts for name in required):
        return function(**{key: facts[key] for key in names if key in facts})
    return function(*list(facts.values())[:len(required)])


def listed(text: str) -> list[str]:
    return [] if text == "-" else text.split(",")


class Functions:
    def __init__(self, module: Any) -> None:
        self.module = module
        self.mine: list[str] = []
        self.theirs: list[str] = []

    def rps(self, verb: str, facts: dict[str, str]) -> Any:
        if "you" in facts:
            self.mine.append(facts["you"])
            self.theirs.append(facts["opponent"])
        return call(self.module.move, mine=self.mine[:], theirs=self.theirs[:],
                    stake=int(facts["stake"]))

    def highlow(self, verb: str, facts: dict[str, str]) -> Any:
        if verb == "choose":
            return call(self.module.choose, number=int(facts["number"]),
                        playing=int(facts["playing"]))
        keys = ("number", "playing", "before", "after", "score")
        plays = call(self.module.play, **{k: int(facts[k]) for k in keys})
        return {True: "yes", False: "no"}.get(plays, plays)

    def sevens(self, verb: str, facts: dict[str, str]) -> Any:
        return call(
            self.module.move, legal=listed(facts["legal"]),
            hand=listed(facts["hand"]),
            table={suit: facts[suit].strip("-") for suit in "CDHS"},
            cards=[int(count) for count in listed(facts["cards"])],
            since=listed(facts["since"]))


def main() -> None:
    # The bot's own print() and input() must not touch these.
    questions = open(os.dup(0), encoding="utf-8")
    answers = open(os.dup(1), "wb", 0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    functions = Functions(import_bot(sys.argv[1]))
    game = ""
    for line in questions:
        verb, *words = line.split()
        facts = dict(word.split("=", 1) for word in words)
        if verb == "start":
            game = facts["game"]
            answers.write(b"ready\n")
        elif verb != "end":
            answer = " ".join(str(getattr(functions, game)(verb, facts))
                              .split())
            answers.write(encoded((answer or '""') + "\n"))


if __name__ == "__main__":
    fork_for_each_match()
    try:
        main()
    except Exception as error:
        sys.exit(ringside_errors.full_text(error).rstrip())
