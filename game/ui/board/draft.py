"""The interface of a move that is not yet confirmed."""

from __future__ import annotations

from collections.abc import Iterable, Set

from game.rules.grid import Cell


class Draft:
    """What `BoardInput` may do. This base allows nothing. Turns count clockwise from 0."""

    @property
    def holding(self) -> bool:
        """Whether the player holds a tile."""
        return False

    def targets(self, lifted: Cell | None = None) -> Set[Cell]:
        """The cells to which the held tile snaps, or the one `lifted` from the board."""
        return frozenset()

    def allows(self, cell: Cell, lifted: Cell | None = None) -> bool:
        """Whether that tile may go on a cell."""
        return cell in self.targets(lifted)

    def turn_at(self, cell: Cell) -> int | None:
        """How the tile on a cell lies, if the player may turn, move and take it."""
        return None

    def is_settled(self, cell: Cell) -> bool:
        """Whether the tile is known to lie right, so that a slip must not turn it."""
        return False

    def is_stray(self, cell: Cell) -> bool:
        """Whether the tile is known not to belong here, so that choosing it takes it back."""
        return False

    def put(self, cell: Cell, turn: int, lifted: Cell | None = None) -> None:
        """Lay the held tile, or the one that was lifted."""

    def take(self, cell: Cell) -> None:
        """Take a tile back."""

    def lift(self, cell: Cell | None) -> None:
        """A tile has been picked up and should not be shown on its cell, or none is any more."""

    def choose_blocked(self, cell: Cell) -> None:
        """The player chose a cell where no tile can be laid or turned. Act on it, or say why."""

    def cursor_cells(self) -> Iterable[Cell]:
        """The cells among which the cursor moves."""
        return self.targets()
