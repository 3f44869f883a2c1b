"""Copies the arguments of a call for a bot in Python or in Java."""
from __future__ import annotations

import enum
import io
import os
import pickle
import struct
import sys

import ringside
import ringside_bot
from ringside_answers import is_record
from ringside_channel import ROOT, encoded
from ringside_errors import is_authors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ringside_given import Given

    # The key and attribute that a handle stands for; None for anything else.
    Locate = Callable[[Any], "tuple[tuple[int, int], str] | None"]

SUPPORT = os.path.join(ROOT, "support")


def file_of(defined: Any) -> str:
    module = sys.modules.get(getattr(defined, "__module__", ""))
    return getattr(module, "__file__", None) or ""


def is_hidden_from_bots(defined: Any) -> bool:
    path = file_of(defined)
    return is_authors(path) and not path.startswith(SUPPORT + os.sep)


class ArgumentPickler(pickle.Pickler):
    locate: Locate
    given: list[Any]

    def reducer_override(self, value: Any) -> Any:
        where = self.locate(value)
        if where:
            return ringside_bot.kept, where
        if hasattr(value, "__qualname__") and is_hidden_from_bots(value):
            raise pickle.PicklingError(
                f"{value.__qualname__} is defined in "
                f"{os.path.relpath(file_of(value), ROOT)}, which bots never "
                "see. Move it to a file in support/")
        kind = type(value)
        if file_of(kind).startswith(SUPPORT + os.sep) and not is_record(kind):
            self.given.append(value)
        return NotImplemented


def for_python(request: tuple[Any, ...], locate: Locate,
               given: Given) -> bytes:
    """The request, and then the course's objects in it."""
    data = io.BytesIO()
    pickler = ArgumentPickler(data, pickle.HIGHEST_PROTOCOL)
    pickler.locate = locate
    pickler.given = []
    try:
        # The list fills up while the request is written.
        pickler.dump((request, pickler.given))
    except (AttributeError, TypeError, pickle.PicklingError) as error:
        raise TypeError(f"an argument of {request[3] or 'the call'} cannot "
                        f"be copied to the bot: {error}") from None
    if pickler.given:
        given.add(pickler.given)
    return data.getvalue()


def for_java(value: Any, locate: Locate) -> bytes:
    """A letter for the kind, and what java.io.DataInput can read."""
    where = locate(value)
    if where:
        return b"h" + struct.pack(">ii", *where[0])
    if hasattr(type(value), "tolist"):
        value = value.tolist()
    if isinstance(value, enum.Enum):
        value = value.name
    if value is None or value is ringside.time_left:
        return b"n" if value is None else b"t"
    for kind, letter, form in ((bool, b"b", "?"), (int, b"i", "q"),
                               (float, b"d", "d")):
        if isinstance(value, kind):
            return letter + struct.pack(">" + form, value)
    if isinstance(value, str):
        return b"s" + struct.pack(">i", len(encoded(value))) + encoded(value)
    if isinstance(value, dict):
        letter, items = b"m", [part for pair in value.items() for part in pair]
    elif isinstance(value, (list, tuple, set, frozenset, range, bytes)):
        letter, items = b"l", list(value)
    else:
        raise TypeError(f"a {type(value).__name__} cannot be passed to a Java "
                        "bot: use numbers, text, lists and dicts")
    return letter + struct.pack(">i", len(items)) + b"".join(
        for_java(item, locate) for item in items)
