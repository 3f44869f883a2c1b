"""The course's objects that a bot has been given, such as the cards in a hand.

When a bot returns one unchanged, the game gets its own object back, as it
would if it had imported the bot. Both sides number them alike.
"""
from __future__ import annotations

import io
import pickle
from _weakref import ref

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def digest(value: Any) -> str:
    """Empty for an object that contains itself."""
    import hashlib
    data = io.BytesIO()
    pickler = pickle.Pickler(data)
    # The same content then gives the same bytes, whichever parts are shared.
    pickler.fast = True
    try:
        pickler.dump(value)
    except Exception:
        return ""
    return hashlib.sha256(data.getvalue()).hexdigest()


class Given:
    def __init__(self) -> None:
        self.objects: dict[int, Any] = {}
        self.count = 0

    def add(self, values: list[Any]) -> None:
        for value in values:
            self.count += 1
            self.keep(self.count, value)

    def keep(self, number: int, value: Any) -> None:
        try:
            self.objects[number] = ref(
                value, lambda _: self.objects.pop(number, None))
        except TypeError:
            # It has __slots__, and so is small.
            self.objects[number] = lambda: value

    def number_of(self, value: Any) -> int:
        """0 if it was not given."""
        return next((number for number, held in list(self.objects.items())
                     if held() is value), 0)

    def unchanged(self, number: int, content: str) -> Any:
        """None if it is gone, or now differs from the bot's copy."""
        value = self.objects[number]() if number in self.objects else None
        is_same = value is not None and digest(value) == content
        return value if is_same else None
