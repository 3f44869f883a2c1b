"""Carries out the functions of the module ringside during a real match.

engine/games/python/PythonReferee.cpp reads its messages.
"""
from __future__ import annotations

import importlib
import json
import os

import ringside
import ringside_answers
from ringside_arguments import SUPPORT, file_of
from ringside_channel import Channel, encoded, join
from ringside_errors import is_authors
from ringside_handles import Handle, MissingName, parts_of
from ringside_seats import Chosen, Seat, find_class
from ringside_text import brief, label

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Mapping
    from typing import Any

MAX_FRAME_BYTES = 256 << 10
MAX_ARGUMENT_BYTES = 16 << 20
FRAME_ENCODER = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"),
                                 check_circular=False)


def message(action: str, seat: int = -1, log: str = "",
            header: dict[str, Any] | None = None,
            bodies: Iterable[bytes] = ()) -> bytes:
    """engine/games/python/GameProcess.cpp reads it."""
    return join([encoded(f"{action} {seat} {log}"),
                 json.dumps(header).encode() if header else b"", *bodies])


def list_support_files() -> set[str]:
    return {os.path.relpath(os.path.join(folder, name), SUPPORT)
            for folder, _, names in os.walk(SUPPORT) for name in names}


def labels_of(legal: list[Any]) -> list[str]:
    """No two are the same."""
    texts = [*map(label, legal)]
    if len(set(texts)) == len(texts):
        return texts
    counts: dict[str, int] = {}
    labels = []
    for text in texts:
        counts[text] = counts.get(text, 0) + 1
        labels.append(text if counts[text] == 1 else f"{text} #{counts[text]}")
    return labels


def words_of(text: str) -> list[str]:
    """A program may print (2, 3) as "2 3" or as "2,3"."""
    return text.translate(str.maketrans("(),", "   ")).split()


def has_reached_game(error: BaseException) -> bool:
    """It has not if hasattr() or getattr() has dropped it."""
    trace = error.__traceback__
    return bool(trace and is_authors(trace.tb_frame.f_code.co_filename))


class Match(ringside.Host):
    def __init__(self, channel: Channel, seats: int, support_files: set[str],
                 answer_classes: list[type]) -> None:
        self.channel = channel
        self.seats = seats
        self.answer_classes = {ringside_answers.class_name(kind): kind
                               for kind in answer_classes}
        self.support_files = support_files
        self.shared_with_bots = (self.support_files, set(self.answer_classes))
        self.players = [Seat(self, index).player for index in range(seats)]
        self.missing_names: list[tuple[MissingName, Seat, str]] = []
        # While ask() runs: its moves, and the seat that has been given them.
        self.legal: list[Any] = []
        self.labels: list[str] = []
        self.asked: Seat | None = None

    def request(self, seat: Seat, action: str, header: dict[str, Any],
                bodies: list[bytes], log: str = "") -> bytes:
        if self.missing_names:
            self.settle_missing_names()
        if seat.forfeit_reason is not None:
            raise ringside.Forfeit(seat.forfeit_reason, seat.index)
        if sum(map(len, bodies)) > MAX_ARGUMENT_BYTES:
            raise ValueError("a bot can be sent at most "
                             f"{MAX_ARGUMENT_BYTES >> 20} MiB at once")
        self.channel.write(message(action, seat.index, log, header, bodies))
        return self.channel.read()

    def settle_missing_names(self, uncaught: Any = None) -> None:
        missing, self.missing_names = self.missing_names, []
        for error, seat, name in missing:
            if error is uncaught or has_reached_game(error):
                try:
                    seat.forfeit("missing", name)
                except ringside.Forfeit:
                    pass

    def take_question(self, seat: Seat) -> dict[str, Any]:
        """The first call that ask() makes is the one that chooses a move."""
        if self.asked:
            return {}
        self.asked = seat
        return {"legal": self.labels}

    def as_move(self, letter: str, value: Any) -> Any:
        """What a reply means while ask() runs, so that votes compare."""
        if letter == "c":
            return self.legal[value]
        position = self.position_of(value) if letter == "t" else None
        return value if position is None else self.legal[position]

    def position_of(self, answer: Any, is_line: bool = True) -> int | None:
        position = ringside._position(answer, self.legal)
        if position is None and is_line and isinstance(answer, str):
            return ringside._position(
                words_of(answer), [words_of(text) for text in self.labels])
        return position

    def note_answer(self, seat: Seat, text: str) -> None:
        self.channel.add(message("answer", seat.index, text[:200]))

    def shared_class(self, name: str) -> Any:
        if name in self.answer_classes:
            return self.answer_classes[name]
        module = name.partition(":")[0]
        path = module.replace(".", "/")
        if not self.support_files & {path + ".py", path + "/__init__.py"}:
            return None
        importlib.import_module(module)
        kind = find_class(name)
        is_allowed = (isinstance(kind, type)
                      and ringside_answers.is_record(kind)
                      and file_of(kind).startswith(SUPPORT + os.sep))
        return kind if is_allowed else None

    def seat_of(self, player: Any) -> Seat:
        if not isinstance(player, Handle):
            raise TypeError(f"expected one of players, not {player!r:.80}")
        return parts_of(player)[0].seat

    def ask(self, method: Callable[..., Any], args: tuple[Any, ...],
            legal: list[Any]) -> int:
        self.legal, self.labels, self.asked = legal, labels_of(legal), None
        answer = None
        try:
            try:
                answer = method(*args)
                is_line = not self.asked or self.asked.languages != ["python"]
                position = self.position_of(answer, is_line)
            except Chosen as chosen:
                position = chosen.position
            return self.judge(answer, position, method)
        finally:
            self.legal, self.labels, self.asked = [], [], None

    def judge(self, answer: Any, position: int | None, method: Any) -> int:
        seat = self.asked
        if not seat and isinstance(method, Handle):
            seat = self.seat_of(method)
        if not seat:
            raise TypeError("ask() must be given a function that calls a bot")
        if position is None:
            self.note_answer(seat, brief(answer))
            more = ", …" if len(self.labels) > 20 else ""
            is_text = isinstance(answer, str) and answer in self.labels
            seat.forfeit("text" if is_text else "illegal", brief(answer),
                         ", ".join(self.labels[:20]) + more)
        self.note_answer(seat, self.labels[position])
        return position

    def forfeit(self, player: Any, reason: str) -> None:
        self.seat_of(player).forfeit("rule", reason)

    def time_left(self) -> int:
        raise TypeError("time_left works only in a bot. Pass it to the bot "
                        "without calling it")

    def show(self, frame: dict[str, Any]) -> None:
        data = encoded(FRAME_ENCODER.encode(frame))
        if len(data) > MAX_FRAME_BYTES:
            raise ValueError("a picture can have at most "
                             f"{MAX_FRAME_BYTES >> 10} KiB")
        self.channel.add(message("show", bodies=[data]))

    def start(self, player: Any, args: list[str]) -> None:
        self.seat_of(player).exchange("start", {"args": args}, [], False)

    def send(self, player: Any, text: str) -> None:
        self.seat_of(player).exchange("send", {}, [encoded(text)], False)

    def receive(self, player: Any) -> str:
        return self.text_from(self.seat_of(player), "receive", {}, [])

    def run(self, player: Any, files: Mapping[str, str | bytes],
            read: str) -> str:
        contents = [content if isinstance(content, bytes) else encoded(content)
                    for content in files.values()]
        header = {"files": list(files), "read": read}
        return self.text_from(self.seat_of(player), "run", header, contents)

    def text_from(self, seat: Seat, action: str, header: dict[str, Any],
                  bodies: list[bytes]) -> str:
        letter, text = seat.exchange(action, header, bodies, True)
        if letter != "t":
            raise TypeError("a built-in bot answers only inside ask(), as in "
                            "ask(ringside.receive, player, legal=moves)")
        if self.asked is not seat:
            self.note_answer(seat, text.strip())
        return str(text)
