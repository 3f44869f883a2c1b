"""Runs beside a bot that is a Python module, and makes the game's calls.

engine/games/BotRequest.h lists the replies.
"""
from __future__ import annotations

import os
import pickle
import sys
import time
import types

import ringside
import ringside_answers
import ringside_errors
from ringside_channel import ROOT, Channel, encoded
from ringside_fork import fork_for_each_match
from ringside_given import Given
from ringside_module import import_bot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# What stays with the bot, by the request that it answered and its place there.
OBJECTS: dict[tuple[int, int], Any] = {}
ROUTINES = (type, types.MethodType, types.BuiltinFunctionType)


def kept(key: tuple[int, int], name: str = "") -> Any:
    """Unpickling a handle calls this."""
    return getattr(OBJECTS[key], name) if name else OBJECTS[key]


class BotHost(ringside.Host):
    def __init__(self) -> None:
        self.channel = Channel()
        self.deadline = 0.0
        self.given = Given()
        self.support_files: set[str] = set()
        self.answer_classes: set[str] = set()

    def time_left(self) -> int:
        return max(int((self.deadline - time.monotonic()) * 1000), 0)

    def is_shared(self, kind: type) -> bool:
        if ringside_answers.class_name(kind) in self.answer_classes:
            return True
        path = getattr(sys.modules.get(kind.__module__), "__file__", None)
        return (bool(path) and ringside_answers.is_record(kind)
                and os.path.relpath(str(path), ROOT) in self.support_files)

    def reply_to(self, message: bytes) -> bytes:
        request, given = pickle.loads(message)
        action, number, key, name, released, arguments = request
        if given:
            self.given.add(given)
        for old in released:
            OBJECTS.pop(old, None)
        if action == "load":
            self.support_files, self.answer_classes = arguments
            OBJECTS[key] = import_bot(sys.argv[1])
            return b'v"python"'
        if action == "set":
            setattr(OBJECTS[key], name, arguments)
            return b"vnull"
        if name and not hasattr(OBJECTS[key], name):
            return b"m"
        value = kept(key, name)
        if action == "call":
            value = value(*arguments[0], **arguments[1])
        elif action == "hold":
            OBJECTS[number, 0] = value
            return b'v["handle",0,"function"]'
        elif hasattr(type(value), "__get__") or isinstance(value, ROUTINES):
            return b"r"
        return b"v" + self.encode(value, number)

    def encode(self, value: Any, number: int) -> bytes:
        if type(value) is int and 0 <= value < 1 << 30:
            return b"%d" % value
        held: list[Any] = []

        def keep(item: Any) -> int:
            OBJECTS[number, len(held)] = item
            held.append(item)
            return len(held) - 1

        return ringside_answers.Encoder(self.is_shared, keep,
                                        self.given).encode(value)

    def serve(self) -> None:
        channel = self.channel
        while True:
            message = channel.read()
            left = int.from_bytes(message[:4], "big")
            self.deadline = time.monotonic() + left / 1000
            try:
                reply = self.reply_to(message[4:])
            except ringside_answers.BadAnswer as error:
                reply = b"b" + encoded(str(error))
            except MemoryError:
                reply = b"o"
            except BaseException as error:
                os.write(2, encoded(ringside_errors.full_text(error)))
                reply = b"e" + encoded(ringside_errors.summary(error))
            channel.write(reply)


if __name__ == "__main__":
    # Handles are pickled under this name.
    sys.modules["ringside_bot"] = sys.modules[__name__]
    ringside.host = bot_host = BotHost()
    fork_for_each_match()
    bot_host.serve()
