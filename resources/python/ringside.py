"""What a game written in Python can ask of Ringside.

Outside Ringside this module works too, so a game's own tests can call play()
with ordinary modules as players. Ringside always uses its own copy.
"""
from __future__ import annotations

import operator

# Importing typing would slow the start of every match.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Mapping
    from typing import Any, TypeVar

    Move = TypeVar("Move")

MAX_GRID_SIDE = 100
MAX_LEGAL_MOVES = 65_536


class Forfeit(Exception):
    """A player has forfeited. If play() does not catch this, that player is
    last and the others tie."""

    def __init__(self, reason: str, seat: int | None = None) -> None:
        super().__init__(reason)
        self.seat = seat
        """From 0. Outside Ringside it is None."""


def ask(method: Callable[..., Any], *args: Any, legal: Iterable[Move]) -> Move:
    """Calls method(*args), whose answer must be one of legal, and returns
    that item of legal. Any other answer is a forfeit.

    Only through this can builtin:random and builtin:human play.
    """
    moves = list(legal)
    if not 0 < len(moves) <= MAX_LEGAL_MOVES:
        raise ValueError(f"legal must have 1 to {MAX_LEGAL_MOVES} moves, "
                         f"not {len(moves)}")
    return moves[host.ask(method, args, moves)]


def forfeit(player: Any, reason: str) -> None:
    """Makes player forfeit for an illegal move, and raises Forfeit."""
    host.forfeit(player, str(reason))


def time_left() -> int:
    """Pass this function to a bot. There it returns the milliseconds that
    the bot has left for its move."""
    return host.time_left()


def show(*, grid: Iterable[Iterable[Any]] | None = None,
         text: str | None = None, svg: str | None = None,
         caption: str | None = None, scores: Iterable[float] | None = None,
         to: int | None = None) -> None:
    """Adds a picture to the replay: a grid, text or SVG.

    A grid is a list of rows, from the top. A cell is None if it is empty, a
    seat's number for that seat's piece, or text. With to, a human player
    sees the picture only in that seat.
    """
    if sum(picture is not None for picture in (grid, text, svg)) > 1:
        raise ValueError("show() takes only one of grid, text and svg")
    texts = {"text": text, "svg": svg, "caption": caption}
    frame: dict[str, Any] = {
        key: str(value) for key, value in texts.items() if value is not None}
    if grid is not None:
        seats = host.seats
        # Most cells need no call.
        rows = [[cell if cell is None or (type(cell) is int
                                          and 0 <= cell < seats)
                 else _cell(cell) for cell in row] for row in grid]
        if max([len(rows), *map(len, rows)]) > MAX_GRID_SIDE:
            raise ValueError(f"a grid can have at most {MAX_GRID_SIDE} rows "
                             "and as many columns")
        frame["grid"] = rows
    if scores is not None:
        frame["scores"] = _scores(scores)
    if to is not None:
        frame["to"] = _seat(to, "to")
    host.show(frame)


def start(player: Any, *args: Any) -> None:
    """Gives a bot that is a program its command-line arguments. One that is
    running is started again."""
    host.start(player, [str(argument) for argument in args])


def send(player: Any, text: Any) -> None:
    """Writes text and a newline to the standard input of a program."""
    host.send(player, str(text))


def receive(player: Any) -> str:
    """Returns the next line that a program prints, without its newline."""
    return host.receive(player)


def run(player: Any, files: Mapping[str, str | bytes], read: str) -> str:
    """Writes files into a program's folder, runs it to its end, and returns
    the text of the file that is named by read."""
    for name in [*files, read]:
        if not name or name[0] == "/" or ".." in name.split("/"):
            raise ValueError(f"{name!r} is not a path in the bot's folder")
    return host.run(player, files, read)


def _seat(number: Any, what: str) -> int:
    seat = operator.index(number)
    if not 0 <= seat < (host.seats or seat + 1):
        raise ValueError(f"{what} is {seat}, which is not a seat: "
                         "seats are numbered from 0")
    return seat


def _cell(cell: Any) -> int | str | None:
    if cell is None or isinstance(cell, str):
        return None if cell in (None, "", " ", ".") else cell
    if isinstance(cell, bool) or not hasattr(cell, "__index__"):
        raise TypeError("a cell of a grid must be None, a seat's number or "
                        f"text, not {cell!r}")
    return _seat(cell, "a cell of the grid (None is an empty one)")


def _scores(given: Any) -> list[float]:
    """Raises ValueError unless there is a number for each seat."""
    try:
        scores = [score.__float__() for score in given]
    except (AttributeError, OverflowError, TypeError):
        scores = []
    if (not scores or len(scores) != (host.seats or len(scores))
            or isinstance(given, (dict, set, bytes))
            or not all(abs(score) <= 1e12 for score in scores)):
        raise ValueError("the scores must be a list of one number for each "
                         f"seat, up to 1e12, not {given!r:.200}")
    return scores


def _comparable(move: Any) -> Any:
    if type(move) in (int, str):
        return move
    if hasattr(type(move), "tolist"):
        move = move.tolist()
    if isinstance(move, (list, tuple)):
        return tuple(map(_comparable, move))
    return move


def _position(answer: Any, legal: list[Any]) -> int | None:
    """A list, a tuple and an array with the same items are the same move."""
    wanted = _comparable(answer)
    for position, move in enumerate(legal):
        try:
            if _comparable(move) == wanted:
                return position
        except (AttributeError, TypeError, ValueError):
            # Many a course's __eq__ takes the other side to be of its class.
            continue
    return None


class Host:
    """Does the work outside Ringside, which has its own subclass."""

    seats = 0
    """How many play; 0 if that is not known."""

    def ask(self, method: Callable[..., Any], args: tuple[Any, ...],
            legal: list[Any]) -> int:
        answer = method(*args)
        position = _position(answer, legal)
        if position is None:
            raise Forfeit(f"{answer!r} is not a legal move")
        return position

    def forfeit(self, player: Any, reason: str) -> None:
        raise Forfeit(reason)

    def time_left(self) -> int:
        return 1000

    def show(self, frame: dict[str, Any]) -> None:
        pass

    def start(self, player: Any, args: list[str]) -> None:
        raise RuntimeError("only Ringside can run a bot that is a program")

    def send(self, player: Any, text: str) -> None:
        raise RuntimeError("only Ringside can run a bot that is a program")

    def receive(self, player: Any) -> str:
        raise RuntimeError("only Ringside can run a bot that is a program")

    def run(self, player: Any, files: Mapping[str, str | bytes],
            read: str) -> str:
        raise RuntimeError("only Ringside can run a bot that is a program")


host = Host()
