"""The tiles on the table."""

from __future__ import annotations

from collections.abc import ItemsView, Iterable, Iterator, KeysView, Mapping, Set
from functools import cached_property

from game.rules.game import IllegalMove
from game.rules.grid import DIRECTIONS, Cell, Tile, Turn, groups

MOST_TILES = 1000


class Board(Mapping[Cell, Turn]):
    """An unchanging set of tiles, in the order in which they were laid."""

    def __init__(self, tiles: Iterable[tuple[Cell, Turn]] = ()) -> None:
        self._turns: dict[Cell, Turn] = dict(tiles)

    def __getitem__(self, cell: Cell) -> Turn:
        return self._turns[cell]

    def __contains__(self, cell: object) -> bool:
        return cell in self._turns

    def __iter__(self) -> Iterator[Cell]:
        return iter(self._turns)

    def __len__(self) -> int:
        return len(self._turns)

    # The dictionary's own views are many times quicker than those that `Mapping` brings.
    def keys(self) -> KeysView[Cell]:
        return self._turns.keys()

    def items(self) -> ItemsView[Cell, Turn]:
        return self._turns.items()

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Board) and self._turns == other._turns)

    def __hash__(self) -> int:
        return self._hash

    def __repr__(self) -> str:
        return f"<Board {' '.join(map(str, self.tiles))}>"

    @cached_property
    def _hash(self) -> int:
        return hash(frozenset(self._turns.items()))

    @property
    def tiles(self) -> list[Tile]:
        return [Tile(*item) for item in self._turns.items()]

    def lay(self, tiles: Iterable[Tile]) -> Board:
        """Add tiles on free cells."""
        board = self.without(())
        for cell, turn in tiles:
            if cell in board._turns:
                raise IllegalMove("occupied", f"there is already a tile at {cell}", [cell])
            if len(board._turns) >= MOST_TILES:
                message = f"the table holds at most {MOST_TILES:,} tiles"
                raise IllegalMove("table-full", message, [cell])
            board._turns[cell] = turn
        return board

    def without(self, cells: Iterable[Cell]) -> Board:
        board = Board()
        board._turns = self._turns.copy()
        for cell in cells:
            if board._turns.pop(cell, None) is None:
                raise IllegalMove("no-tile", f"there is no tile at {cell}", [cell])
        return board

    def differences(self, other: Board) -> set[Cell]:
        """The cells on which two boards differ."""
        return {cell for cell, _ in self._turns.items() ^ other._turns.items()}

    def touches(self, cell: Cell) -> bool:
        """Whether a tile lies beside the cell."""
        return any(neighbour in self._turns for neighbour in cell.neighbours)

    def surrounds(self, cell: Cell) -> bool:
        """Whether tiles lie on all six sides: an internal tile, or a hole of one cell."""
        return all(neighbour in self._turns for neighbour in cell.neighbours)

    @cached_property
    def frontier(self) -> frozenset[Cell]:
        """The empty cells beside a tile."""
        around = {(q + dq, r + dr) for q, r in self._turns for dq, dr in DIRECTIONS}
        return frozenset(map(Cell._make, around.difference(self._turns)))

    @cached_property
    def shore(self) -> frozenset[Cell]:
        """The cells of the external tiles."""
        return frozenset(n for cell in self.frontier for n in cell.neighbours if n in self._turns)

    @cached_property
    def holes(self) -> list[Set[Cell]]:
        """The rim of each hole in a connected Palago: its empty cells that lie beside a tile."""
        # The empty cells along one shore hang together, and the least cell is on the outer shore.
        return list(groups(self.frontier))[1:]
