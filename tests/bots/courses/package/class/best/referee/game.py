from dataclasses import dataclass
from enum import Enum


class Colour(Enum):
    RED = 0
    BLUE = 1


@dataclass(frozen=True, slots=True)
class Take:
    count: int

raise RuntimeError("the student has edited the course's file")
