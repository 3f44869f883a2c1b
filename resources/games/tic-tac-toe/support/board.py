"""The board. Every bot gets the files in this folder."""
from __future__ import annotations

Cell = tuple[int, int]


class Board:
    """Seats are 0 and 1. Rows and columns count from 0, at the top left."""

    def __init__(self, size: int = 3) -> None:
        self.turn = 0
        self.rows: list[list[int | None]] = [
            [None] * size for _ in range(size)]

    def empty_cells(self) -> list[Cell]:
        return [(row, column) for row, cells in enumerate(self.rows)
                for column, cell in enumerate(cells) if cell is None]

    def winner(self) -> int | None:
        rows = self.rows
        diagonals = [[row[index] for index, row in enumerate(rows)],
                     [row[-1 - index] for index, row in enumerate(rows)]]
        columns = [[row[index] for row in rows] for index in range(len(rows))]
        for line in rows + columns + diagonals:
            if line[0] is not None and line.count(line[0]) == len(line):
                return line[0]
        return None

    def mark(self, move: Cell) -> None:
        self.rows[move[0]][move[1]] = self.turn
        self.turn = 1 - self.turn

    def after(self, move: Cell) -> Board:
        """A copy in which that move has been played."""
        other = Board(0)
        other.turn, other.rows = self.turn, [row[:] for row in self.rows]
        other.mark(move)
        return other
