"""The Connect Four board. Every bot gets this file."""
from __future__ import annotations


class Board:
    """Seats are 0 and 1. Columns are numbered from 0, on the left."""

    def __init__(self, columns: int = 7, rows: int = 6) -> None:
        if not (1 <= columns <= 30 and 1 <= rows <= 30):
            raise ValueError("a board has 1 to 30 columns and 1 to 30 rows")
        self.width = columns
        self.height = rows
        self.turn = 0
        self.winner: int | None = None
        # The number of discs in each column.
        self.filled = [0] * columns
        # Each seat's discs as bits, with a spare bit above each column.
        self.discs = [0, 0]

    @property
    def rows(self) -> list[list[int | None]]:
        """From the top. A cell is a seat, or None if it is empty."""
        return [[self.cell(row, column) for column in range(self.width)]
                for row in range(self.height)]

    def cell(self, row: int, column: int) -> int | None:
        bit = 1 << (column * (self.height + 1) + self.height - 1 - row)
        if self.discs[0] & bit:
            return 0
        return 1 if self.discs[1] & bit else None

    def open_columns(self) -> list[int]:
        return [column for column, discs in enumerate(self.filled)
                if discs < self.height]

    def is_over(self) -> bool:
        return self.winner is not None or min(self.filled) == self.height

    def drop(self, column: int) -> None:
        """Plays a disc for the seat whose turn it is."""
        if column < 0 or self.filled[column] == self.height:
            raise ValueError(f"column {column} is not open")
        stride = self.height + 1
        self.discs[self.turn] |= 1 << (column * stride + self.filled[column])
        self.filled[column] += 1
        own = self.discs[self.turn]
        for step in (1, stride - 1, stride, stride + 1):
            pairs = own & (own >> step)
            if pairs & (pairs >> 2 * step):
                self.winner = self.turn
        self.turn = 1 - self.turn

    def copy(self) -> Board:
        other = Board.__new__(Board)
        vars(other).update(vars(self), filled=self.filled[:],
                           discs=self.discs[:])
        return other

    def after(self, column: int) -> Board:
        """A copy in which that move has been played."""
        other = self.copy()
        other.drop(column)
        return other
