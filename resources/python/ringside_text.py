"""A game's values as text, for the log and for a human player."""
from __future__ import annotations

import enum

import ringside_answers
from ringside_handles import Handle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def brief(value: Any, depth: int = 0) -> str:
    """For the log: short, quick, and the same in every run."""
    if type(value) is int and -1 << 30 < value < 1 << 30:
        return repr(value)
    if hasattr(type(value), "tolist") and getattr(value, "size", 99) <= 8:
        value = value.tolist()
    if isinstance(value, enum.Enum):
        return str(value.name)
    if value is None or isinstance(value, (int, float, str, bytes, Handle)):
        text = repr(value[:61] if isinstance(value, (str, bytes)) else value)
        return text if len(text) <= 60 else text[:60] + "…"
    if isinstance(value, (list, tuple)) and depth < 2:
        items = [brief(item, depth + 1) for item in value[:4]]
        text = ", ".join(items + ["…"] * (len(value) > 4))
        return f"[{text}]" if isinstance(value, list) else f"({text})"
    if hasattr(type(value), "__dataclass_fields__") and depth < 2:
        names = ringside_answers.declared_fields(type(value))
        fields = tuple(getattr(value, name, None) for name in names)
        return type(value).__name__ + brief(fields, depth)
    if (ringside_answers.overrides(type(value), "__repr__")
            and not callable(value) and not hasattr(value, "__len__")):
        text = repr(value)
        if len(text) <= 30 and text.isprintable() and " at 0x" not in text:
            return text
    return getattr(value, "__name__", type(value).__name__)


def in_full(value: Any, depth: int = 0) -> str:
    """All that a bot could read from an argument, within reason."""
    if depth > 3 or callable(value):
        return brief(value)
    if isinstance(value, list):
        items = (in_full(item, depth + 1) for item in value[:100])
        return "[" + ", ".join(items) + ", …" * (len(value) > 100) + "]"
    if ringside_answers.overrides(type(value), "__repr__"):
        return repr(value)
    fields = (f"{name}={in_full(item, depth + 1)}"
              for name, item in getattr(value, "__dict__", {}).items())
    return f"{type(value).__name__}({', '.join(fields)})"


def label(move: Any) -> str:
    """A legal move, as people see it and programs print it."""
    if type(move) is int and -1 << 30 < move < 1 << 30:
        return repr(move)
    if isinstance(move, enum.Enum):
        return str(move.name)
    if isinstance(move, (list, tuple)):
        return "(" + ", ".join(map(label, move)) + ")"
    text = " ".join(str(move).split())[:200]
    return type(move).__name__ if " at 0x" in text else text or repr(move)
