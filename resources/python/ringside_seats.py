"""The game's side of a conversation with one bot.

engine/games/BotRequest.h lists the replies.
"""
from __future__ import annotations

import sys

import ringside
import ringside_answers
import ringside_arguments
from ringside_channel import split
from ringside_given import Given
from ringside_handles import MODULE, Handle, MissingName, Reference, parts_of
from ringside_text import brief, in_full

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

    from ringside_match import Match

    # A reply's letter, and its value.
    Reply = tuple[str, Any]


class Chosen(BaseException):
    """A built-in bot has picked a legal move. It unwinds to ask()."""

    def __init__(self, position: int) -> None:
        self.position = position


class Seat:
    def __init__(self, match: Match, index: int) -> None:
        self.match = match
        self.index = index
        self.requests = 0
        self.given = Given()
        self.released: list[tuple[int, int]] = []
        # Those that the latest reply has brought.
        self.handles: dict[int, Handle] = {}
        self.languages: list[str] | None = None
        self.forfeit_reason: str | None = None
        self.player = Handle(Reference(self, MODULE, f"player {index}"))

    def get(self, owner: Reference, name: str) -> tuple[bool, Any]:
        """Whether it is a function or a class, and else its value."""
        letter, value = self.invoke("get", owner, name, None)
        return letter in ("r", "n"), value

    def hold(self, owner: Reference, name: str) -> Reference:
        """A function or a class, as an object with attributes of its own."""
        value = self.invoke("hold", owner, name, None)[1]
        if not isinstance(value, Handle):
            self.forfeit("malformed")
        return parts_of(value)[0]

    def assign(self, owner: Reference, name: str, value: Any) -> None:
        self.invoke("set", owner, name, value)

    def call(self, owner: Reference, name: str, args: tuple[Any, ...],
             keywords: dict[str, Any]) -> Any:
        shown = [*map(brief, args)]
        for key, item in keywords.items():
            shown.append(f"{key}={brief(item)}")
        value = self.invoke("call", owner, name, (args, keywords),
                            f"{name or owner.kind}({', '.join(shown)})")[1]
        if self.match.asked is not self and not (
                value is None or isinstance(value, Handle)):
            self.match.note_answer(self, value if isinstance(value, str)
                                   else brief(value))
        return value

    def invoke(self, action: str, owner: Reference, name: str, arguments: Any,
               log: str = "") -> Reply:
        if self.languages is None:
            self.load()
        self.requests += 1
        header = {}
        if log and self.match.legal and not self.languages:
            # A built-in seat may be a person's.
            shown = ", ".join(map(in_full, arguments[0]))
            header["told"] = f"{name or owner.kind}({shown})"[:2000]
        released, self.released = self.released, []
        bodies = self.bodies((action, self.requests, owner.key, name, released,
                              arguments), self.languages or [])
        reply = self.exchange("call", header, bodies, bool(log), log)
        if reply[0] == "m":
            missing = MissingName(f"the bot has no {name}", self.index)
            self.match.missing_names.append((missing, self, name))
            raise missing
        return reply

    def load(self) -> None:
        request: tuple[Any, ...] = ("load", 0, MODULE, "", [],
                                    self.match.shared_with_bots)
        bodies = self.bodies(request, ["python"])
        bodies[1] = ringside_arguments.for_java(request[:5] + (None,),
                                                self.locate)
        data = self.match.request(self, "load", {}, bodies)
        if data.startswith(b"f"):
            self.choose(data)
        self.languages = [name for name in ("python", "java")
                          if f'"{name}"'.encode() in data]

    def bodies(self, request: tuple[Any, ...],
               languages: list[str]) -> list[bytes]:
        return [ringside_arguments.for_python(request, self.locate, self.given)
                if "python" in languages else b"",
                ringside_arguments.for_java(request, self.locate)
                if "java" in languages else b""]

    def locate(self, value: Any) -> tuple[tuple[int, int], str] | None:
        if not isinstance(value, Handle):
            return None
        reference, name = parts_of(value)
        if reference.seat is not self:
            raise TypeError(f"{value!r} stays with the bot in seat "
                            f"{reference.seat.index}, and no other can get it")
        return reference.key, name

    def exchange(self, action: str, header: dict[str, Any],
                 bodies: list[bytes], is_move: bool, log: str = "") -> Reply:
        if is_move and self.match.legal:
            header.update(self.match.take_question(self))
        try:
            letter, value = self.choose(
                self.match.request(self, action, header, bodies, log))
        finally:
            self.handles = {}
        if letter == "c":
            raise Chosen(value)
        return letter, value

    def choose(self, data: bytes) -> Reply:
        """Decodes a reply, or picks the majority's of a voting bot's."""
        letter, payload = chr(data[0]), data[1:]
        if letter == "v" and len(payload) < 10 and payload.isdigit():
            return letter, int(payload)
        if letter == "f":
            self.forfeit_reason = payload.decode("utf-8", "replace")
            raise ringside.Forfeit(self.forfeit_reason, self.index)
        if letter == "V":
            return self.majority([self.choose(v) for v in split(payload)])
        if letter == "t":
            return letter, payload.decode("utf-8", "replace")
        if letter == "c":
            return letter, int(payload)
        if letter == "n":
            return letter, self.handle(0, "nothing")
        if letter != "v":
            return letter, None
        try:
            return letter, ringside_answers.Decoder(
                self.match.shared_class, self.handle,
                self.given).decode(payload)
        except ringside_answers.BadAnswer as error:
            self.forfeit(str(error))

    def majority(self, votes: list[Reply]) -> Reply:
        # A built-in member has no say in anything but a move.
        cast = [vote for vote in votes if vote[0] != "n"] or votes
        moves = [self.match.as_move(*vote) for vote in cast]
        if len(cast) == 3 and ringside._position(moves[1], moves[2:]) == 0:
            return cast[1]
        return cast[0]

    def handle(self, number: int, kind: str) -> Handle:
        """A voting bot's members share their handles' numbers."""
        if number not in self.handles:
            self.handles[number] = Handle(
                Reference(self, (self.requests, number), kind))
        return self.handles[number]

    def forfeit(self, cause: str, *details: str) -> NoReturn:
        """Ringside words the cause."""
        if self.forfeit_reason is None:
            self.choose(self.match.request(
                self, "forfeit", {"cause": cause, "details": details}, []))
        raise ringside.Forfeit(self.forfeit_reason or cause, self.index)


def find_class(name: str) -> Any:
    """Only in a module that has been imported."""
    module, _, path = name.partition(":")
    found: Any = sys.modules.get(module)
    for part in path.split("."):
        found = vars(found).get(part) if hasattr(found, "__dict__") else None
    return found
