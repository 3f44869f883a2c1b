"""What a game holds in place of a bot's module, and of its objects."""
from __future__ import annotations

import ringside

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ringside_seats import Seat

MODULE = (0, 0)


class Reference:
    """An object that stays with a bot, until no handle needs it."""

    def __init__(self, seat: Seat, key: tuple[int, int], kind: str) -> None:
        self.seat = seat
        self.key = key
        self.kind = kind

    def __del__(self) -> None:
        self.seat.released.append(self.key)


class MissingName(ringside.Forfeit, AttributeError):
    """Also an AttributeError, so that hasattr() works."""


class Handle:
    """An object, or with a name one of its functions or classes."""

    def __init__(self, reference: Reference, name: str = "") -> None:
        vars(self).update(_ringside_reference=reference, _ringside_name=name)

    def __getattr__(self, name: str) -> Any:
        # copy, pickle and numpy look for their hooks.
        if name.startswith("__") and name not in ("__name__", "__doc__"):
            raise AttributeError(name)
        reference = reference_to(self)
        is_function, value = reference.seat.get(reference, name)
        if is_function:
            # Each call looks it up again, so it is asked for only once.
            value = vars(self)[name] = Handle(reference, name)
        return value

    def __setattr__(self, name: str, value: Any) -> None:
        reference = reference_to(self)
        vars(self).pop(name, None)
        reference.seat.assign(reference, name, value)

    def __call__(self, /, *args: Any, **keywords: Any) -> Any:
        reference, name = parts_of(self)
        return reference.seat.call(reference, name, args, keywords)

    def __deepcopy__(self, memo: Any) -> Handle:
        return self

    def __repr__(self) -> str:
        reference, name = parts_of(self)
        return f"<{name or reference.kind}>"


def parts_of(handle: Handle) -> tuple[Reference, str]:
    return vars(handle)["_ringside_reference"], vars(handle)["_ringside_name"]


def reference_to(handle: Handle) -> Reference:
    reference, name = parts_of(handle)
    return reference.seat.hold(reference, name) if name else reference
