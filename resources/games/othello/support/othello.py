"""The Othello board. Every bot gets this file."""
from __future__ import annotations

Square = tuple[int, int]

# A set of squares is a number, with bit 8 * row + column for each.
ALL = (1 << 64) - 1
NOT_LEFT = 0xFEFEFEFEFEFEFEFE
NOT_RIGHT = 0x7F7F7F7F7F7F7F7F
# Each direction, and the squares that a step in it can reach.
DIRECTIONS = [(1, NOT_LEFT), (9, NOT_LEFT), (-7, NOT_LEFT), (8, ALL),
              (-1, NOT_RIGHT), (-9, NOT_RIGHT), (7, NOT_RIGHT), (-8, ALL)]


def step(squares: int, by: int) -> int:
    return squares << by if by > 0 else squares >> -by


def playable(own: int, other: int) -> int:
    found = 0
    for by, reachable in DIRECTIONS:
        front = step(own, by) & reachable & other
        while front:
            front = step(front, by) & reachable
            found |= front
            front &= other
    return found & ~(own | other)


class Board:
    """Seat 0 moves first. Rows and columns count from 0, at the top left."""

    def __init__(self) -> None:
        self.turn = 0
        self.discs = [1 << 28 | 1 << 35, 1 << 27 | 1 << 36]

    @property
    def rows(self) -> list[list[int | None]]:
        """A cell is a seat, or None if it is empty."""
        return [[self.cell(row, column) for column in range(8)]
                for row in range(8)]

    def cell(self, row: int, column: int) -> int | None:
        bit = 1 << (8 * row + column)
        if self.discs[0] & bit:
            return 0
        return 1 if self.discs[1] & bit else None

    def counts(self) -> list[int]:
        return [bin(discs).count("1") for discs in self.discs]

    def moves(self) -> list[Square]:
        """For the seat whose turn it is. With none, it must skip()."""
        bits = playable(self.discs[self.turn], self.discs[1 - self.turn])
        moves = []
        while bits:
            moves.append(divmod((bits & -bits).bit_length() - 1, 8))
            bits &= bits - 1
        return moves

    def is_over(self) -> bool:
        first, second = self.discs
        return not playable(first, second) and not playable(second, first)

    def skip(self) -> None:
        self.turn = 1 - self.turn

    def place(self, move: Square) -> None:
        own, other = self.discs[self.turn], self.discs[1 - self.turn]
        disc = 1 << (8 * move[0] + move[1])
        flipped = 0
        for by, reachable in DIRECTIONS:
            line, front = 0, step(disc, by) & reachable
            while front & other:
                line |= front
                front = step(front, by) & reachable
            if front & own:
                flipped |= line
        if not flipped or disc & (own | other):
            raise ValueError(f"{move} is not a legal move")
        self.discs[self.turn] = own | disc | flipped
        self.discs[1 - self.turn] = other & ~flipped
        self.skip()

    def copy(self) -> Board:
        other = Board()
        other.turn, other.discs = self.turn, self.discs[:]
        return other

    def after(self, move: Square) -> Board:
        """A copy in which that move has been played."""
        other = self.copy()
        other.place(move)
        return other
