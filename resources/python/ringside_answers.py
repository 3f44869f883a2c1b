"""A bot's answers as JSON. The bot encodes them, and the game decodes them.

A bot can send any bytes, so decoding trusts nothing: it calls no
constructor, and builds only the classes that the game has allowed.

None, booleans, numbers and text stand for themselves. Anything else is a
list that starts with its kind, such as ["tuple", 1, 2].
"""
from __future__ import annotations

import enum
import json
import sys

from ringside_given import Given, digest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

MAX_DEPTH = 32
MAX_VALUES = 100_000
MAX_BYTES = 1 << 20
MAX_INTEGER_BITS = 4096
COLLECTIONS = {"list": list, "tuple": tuple, "set": set,
               "frozenset": frozenset}
ARRAY_KINDS = "biufcU"


class BadAnswer(Exception):
    """Its text is "too-deep", "too-large" or "malformed"."""


def class_name(kind: type) -> str:
    return f"{kind.__module__}:{kind.__qualname__}"


def overrides(kind: type, method: str) -> bool:
    return getattr(kind, method) is not getattr(object, method)


def is_record(kind: type) -> bool:
    """Whether its objects are values, which are equal by their content."""
    return (issubclass(kind, enum.Enum)
            or (overrides(kind, "__eq__") and not overrides(kind, "__new__"))
            or hasattr(kind, "__dataclass_fields__")
            or (issubclass(kind, tuple) and hasattr(kind, "_fields")))


def declared_fields(kind: type) -> list[str]:
    if hasattr(kind, "__dataclass_fields__"):
        import dataclasses
        return [field.name for field in dataclasses.fields(kind)]
    return [name for base in kind.__mro__
            for name, member in vars(base).items()
            if type(member).__name__ == "member_descriptor"]


class Limits:
    def __init__(self) -> None:
        self.values = 0

    def count(self, value: Any, depth: int) -> None:
        self.values += 1
        if depth > MAX_DEPTH:
            raise BadAnswer("too-deep")
        if self.values > MAX_VALUES or (
                type(value) is int and value.bit_length() > MAX_INTEGER_BITS):
            raise BadAnswer("too-large")


class Encoder(Limits):
    def __init__(self, is_shared: Callable[[type], bool],
                 keep: Callable[[Any], int],
                 given: Given | None = None) -> None:
        """keep() holds an object that stays with the bot, and numbers it."""
        super().__init__()
        self.is_shared = is_shared
        self.keep = keep
        self.given = given or Given()

    def encode(self, answer: Any) -> bytes:
        data = JSON_ENCODER.encode(self.plain(answer, 0))
        if len(data) > MAX_BYTES:
            raise BadAnswer("too-large")
        return data.encode()

    def plain(self, value: Any, depth: int) -> Any:
        self.count(value, depth)
        kind = type(value)
        if value is None or kind in (bool, int, float, str):
            return value
        if kind in COLLECTIONS.values():
            return [kind.__name__, *self.each(value, depth)]
        if kind is dict:
            return ["dict", *self.pairs(value.items(), depth)]
        if kind in (bytes, bytearray):
            return ["bytes", self.hexadecimal(value, len(value))]
        if kind is complex:
            return ["complex", value.real, value.imag]
        numpy = sys.modules.get("numpy")
        if numpy and isinstance(value, numpy.generic):
            return self.plain(value.item(), depth + 1)
        if numpy and kind is numpy.ndarray:
            return self.array(value, depth)
        if class_name(kind) in ("fractions:Fraction", "decimal:Decimal"):
            return float(value)
        copy = (self.instance(value, depth) if self.is_shared(kind)
                else ["handle", self.keep(value), kind.__name__])
        number = self.given.number_of(value)
        return ["given", number, digest(value), copy] if number else copy

    def each(self, items: Iterable[Any], depth: int) -> list[Any]:
        return [self.plain(item, depth + 1) for item in items]

    def pairs(self, items: Iterable[tuple[Any, Any]], depth: int) -> list[Any]:
        return self.each((part for pair in items for part in pair), depth)

    def hexadecimal(self, data: Any, size: int) -> str:
        if 2 * size > MAX_BYTES:
            raise BadAnswer("too-large")
        return str(data.hex())

    def array(self, value: Any, depth: int) -> Any:
        if value.dtype.kind not in ARRAY_KINDS:
            return self.plain(value.tolist(), depth + 1)
        return ["array", value.dtype.str, list(value.shape),
                self.hexadecimal(value.data, value.nbytes)]

    def instance(self, value: Any, depth: int) -> list[Any]:
        kind = type(value)
        if isinstance(value, enum.Enum):
            # A combination of flags has no name of its own.
            is_named = value.name in kind.__members__
            return ["enum", class_name(kind),
                    value.name if is_named else int(value.value)]
        if isinstance(value, tuple):
            return ["named", class_name(kind), *self.each(value, depth)]
        fields = {name: getattr(value, name) for name in declared_fields(kind)
                  if hasattr(value, name)}
        if not hasattr(kind, "__dataclass_fields__"):
            fields.update(getattr(value, "__dict__", {}))
        return ["object", class_name(kind), *self.pairs(fields.items(), depth)]


class Decoder(Limits):
    def __init__(self, shared_class: Callable[[str], Any],
                 handle: Callable[[int, str], Any],
                 given: Given | None = None) -> None:
        """shared_class() gives None for a class that a bot may not return."""
        super().__init__()
        self.shared_class = shared_class
        self.handle = handle
        self.given = given or Given()
        # Each is looked at once, however often the answer names it.
        self.originals: dict[int, Any] = {}

    def decode(self, data: bytes) -> Any:
        """Raises nothing but BadAnswer."""
        if len(data) > MAX_BYTES:
            raise BadAnswer("too-large")
        try:
            return self.value(JSON_DECODER.decode(data.decode()), 0)
        except BadAnswer:
            raise
        except RecursionError:
            raise BadAnswer("too-deep") from None
        except Exception:
            raise BadAnswer("malformed") from None

    def value(self, plain: Any, depth: int) -> Any:
        self.count(plain, depth)
        require(type(plain) is not dict)
        if type(plain) is not list:
            return plain
        kind, *rest = plain
        if kind in COLLECTIONS:
            items = self.each(rest, depth)
            return COLLECTIONS[kind](hashed(items) if "set" in kind else items)
        if kind == "dict":
            return self.pairs(rest, depth)
        if kind == "bytes":
            return bytes.fromhex(*rest)
        if kind == "complex":
            return complex(*map(float, rest))
        if kind == "array":
            return self.array(*rest)
        if kind == "given":
            return self.original(*rest, depth=depth)
        if kind == "handle":
            require(list(map(type, rest)) == [int, str]
                    and 0 <= rest[0] < MAX_VALUES)
            return self.handle(rest[0], rest[1][:80])
        return self.instance(kind, self.shared_class(rest[0]), rest[1:], depth)

    def each(self, items: list[Any], depth: int) -> list[Any]:
        return [self.value(item, depth + 1) for item in items]

    def pairs(self, items: list[Any], depth: int) -> dict[Any, Any]:
        require(len(items) % 2 == 0)
        parts = self.each(items, depth)
        return dict(zip(hashed(parts[::2]), parts[1::2]))

    def original(self, number: int, content: str, copy: Any, *,
                 depth: int) -> Any:
        if number not in self.originals:
            self.originals[number] = self.given.unchanged(number, content)
        value = self.originals[number]
        return self.value(copy, depth + 1) if value is None else value

    def array(self, dtype: str, shape: list[int], digits: str) -> Any:
        require(dtype[0] in "<>|" and dtype[1] in ARRAY_KINDS
                and dtype[2:].isdecimal() and len(shape) <= MAX_DEPTH)
        # One with no items can still have rows without end.
        rows = 1
        for length in shape:
            require(type(length) is int and length >= 0)
            rows *= max(length, 1)
        require(rows <= MAX_BYTES)
        import numpy
        data = bytes.fromhex(digits)
        if dtype[1] == "U":
            data.decode("utf-32-le" if dtype[0] == "<" else "utf-32-be")
        return numpy.frombuffer(data, dtype).reshape(shape).copy()

    def instance(self, form: str, kind: Any, rest: list[Any],
                 depth: int) -> Any:
        if issubclass(kind, enum.Enum):
            (key,) = rest
            require(form == "enum")
            if type(key) is int and issubclass(kind, enum.Flag):
                return kind(key)
            return kind[key]
        if issubclass(kind, tuple):
            require(form == "named" and len(rest) == len(kind._fields))
            return tuple.__new__(kind, self.each(rest, depth))
        require(form == "object")
        fields = self.pairs(rest, depth)
        declared = declared_fields(kind)
        if hasattr(kind, "__dataclass_fields__"):
            require(set(fields) == set(declared))
        instance = object.__new__(kind)
        for name, value in fields.items():
            # Nothing may take the place of a method, or run a property.
            member = getattr(kind, name, None)
            require(name in declared or not (
                name.startswith("__") or hasattr(member, "__get__")))
            object.__setattr__(instance, name, value)
        return instance


def require(condition: bool) -> None:
    if not condition:
        raise BadAnswer("malformed")


def short_integer(digits: str) -> int:
    """Reading a long one takes time that grows with its length squared."""
    if len(digits) > MAX_INTEGER_BITS // 3:
        raise BadAnswer("too-large")
    return int(digits)


JSON_ENCODER = json.JSONEncoder(separators=(",", ":"))
JSON_DECODER = json.JSONDecoder(parse_int=short_integer)


def hashed(keys: list[Any]) -> list[Any]:
    """Keys that were picked to have one hash would take minutes to insert."""
    counts: dict[int, int] = {}
    for key in keys if len(keys) > 256 else ():
        counts[hash(key)] = counts.get(hash(key), 0) + 1
    require(max(counts.values(), default=0) <= 256)
    return keys
