"""The half-made move, as the hand sees it."""

from __future__ import annotations

from collections.abc import Iterable, Set

from game.rules.grid import Cell


class Draft:
    """What the hand may do. This base allows nothing. Turns are counted clockwise from 0."""

    @property
    def holding(self) -> bool:
        """Whether there is a tile in the hand."""
        return False

    def targets(self, lifted: Cell | None = None) -> Set[Cell]:
        """The cells to which the tile in the hand snaps, or the one `lifted` from the table."""
        return frozenset()

    def allows(self, cell: Cell, lifted: Cell | None = None) -> bool:
        """Whether that tile may go on a cell."""
        return cell in self.targets(lifted)

    def turn_at(self, cell: Cell) -> int | None:
        """How the tile on a cell lies, if the player may turn, move and take it."""
        return None

    def put(self, cell: Cell, turn: int, lifted: Cell | None = None) -> None:
        """Lay the tile in the hand, or the one that was lifted."""

    def take(self, cell: Cell) -> None:
        """Take a tile back."""

    def lift(self, cell: Cell | None) -> None:
        """A tile has been picked up and should not be shown on its cell, or none is any more."""

    def touch(self, cell: Cell) -> None:
        """The player chose a cell on which the hand can do nothing: act on it, or say why."""

    def cursor_cells(self) -> Iterable[Cell]:
        """The cells among which the cursor moves."""
        return self.targets()
