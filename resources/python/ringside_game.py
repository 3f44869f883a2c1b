"""Runs a game's file: describes the game, or plays one match of it."""
from __future__ import annotations

import json
import os
import signal
import sys

import ringside
import ringside_errors
from ringside_arguments import SUPPORT
from ringside_channel import HERE, ROOT, Channel, encoded
from ringside_fork import fork_for_each_match
from ringside_match import Match, list_support_files, message
from ringside_module import import_file

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType, ModuleType
    from typing import Any

CHANNEL = Channel()
SUPPORT_FILES = list_support_files()


def note_place(number: int, frame: FrameType | None) -> None:
    """Leaves the current line where Ringside finds it if the game hangs."""
    try:
        CHANNEL.output.flush()
    except RuntimeError:
        pass  # It has interrupted a write.
    while frame and not ringside_errors.is_authors(frame.f_code.co_filename):
        frame = frame.f_back
    if frame:
        with open(os.path.join(HERE, "place"), "wb") as note:
            note.write(encoded(ringside_errors.place(
                frame.f_code.co_filename, frame.f_lineno)))


def import_game() -> ModuleType:
    path = os.path.join(ROOT, sys.argv[1])
    sys.path[:0] = [ROOT, SUPPORT]
    sys.argv = [path]
    return import_file(path, os.path.basename(path).partition(".")[0])


def play(game: ModuleType, match: Match,
         settings: dict[str, Any]) -> list[float] | None:
    """None if a forfeit has ended the match."""
    frames: list[FrameType] = []

    # Once play() has returned, its frame still knows on which line.
    def keep_frame(frame: FrameType, event: str, argument: Any) -> None:
        frames.append(frame)
        sys.setprofile(None)

    try:
        sys.setprofile(keep_frame)
        result = game.play(match.players, **settings)
    except ringside.Forfeit as forfeit:
        match.settle_missing_names(forfeit)
        if forfeit.seat is None:
            raise
        return None
    finally:
        match.settle_missing_names()
    if result is None:
        raise ValueError(f"play() in {os.path.basename(sys.argv[0])} ended "
                         "without returning the scores")
    try:
        return ringside._scores(result)
    except ValueError as error:
        place = ringside_errors.place(frames[0].f_code.co_filename,
                                      frames[0].f_lineno)
        raise ValueError(f"play() returned at {place}, but {error}") from None


def outcome() -> bytes:
    start = json.loads(CHANNEL.read())
    interval = min(start["timeout"] / 4000, 1)
    signal.setitimer(signal.ITIMER_REAL, interval, interval)
    game = import_game()
    if "seats" not in start:
        from ringside_describe import describe
        return message("describe", header={"game": describe(game)})
    ringside.host = match = Match(CHANNEL, start["seats"], SUPPORT_FILES,
                                  list(getattr(game, "answers", [])))
    kinds: dict[str, Any] = {"int": int, "float": float, "str": str,
                             "bool": lambda text: text == "on"}
    settings = {name: kinds[kind](text)
                for name, kind, text in start["settings"]}
    return message("end", header={"scores": play(game, match, settings)})


def main() -> None:
    signal.signal(signal.SIGALRM, note_place)
    fork_for_each_match()
    try:
        last = outcome()
    except BaseException as error:
        last = message("fail", header={
            "cause": ringside_errors.summary(error),
            "traceback": ringside_errors.full_text(error)[-4000:]})
    CHANNEL.write(last)
    # The process that forks stays only if this one is killed.
    CHANNEL.read()
    os._exit(0)


if __name__ == "__main__":
    main()
