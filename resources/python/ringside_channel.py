"""Messages to and from Ringside. engine/core/MessageParts.h has the format."""
from __future__ import annotations

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

HERE = os.path.dirname(os.path.abspath(__file__))
ROOT = os.path.dirname(HERE)


class Channel:
    """Uses descriptors of its own, so that print() goes to the log."""

    def __init__(self) -> None:
        self.input = open(100, "rb")
        self.output = open(101, "wb")

    def read(self) -> bytes:
        size = self.input.read(4)
        if len(size) < 4:
            os._exit(0)
        return self.input.read(int.from_bytes(size, "big"))

    def add(self, message: bytes) -> None:
        """It goes with the next that is written, so Ringside wakes once."""
        self.output.write(len(message).to_bytes(4, "big") + message)

    def write(self, message: bytes) -> None:
        self.add(message)
        self.output.flush()


def join(parts: Iterable[bytes]) -> bytes:
    return b"".join([len(part).to_bytes(4, "big") + part for part in parts])


def split(data: bytes) -> list[bytes]:
    parts = []
    start = 0
    while start < len(data):
        end = start + 4 + int.from_bytes(data[start:start + 4], "big")
        parts.append(data[start + 4:end])
        start = end
    return parts


def encoded(text: str) -> bytes:
    return text.encode("utf-8", "replace")
