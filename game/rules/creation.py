"""A picture that somebody made their own: with an outfit, a name and a box of tiles."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from game.rules.board import MOST_TILES, Board
from game.rules.figures import Figure, Region, regions
from game.rules.grid import Cell, Tile, Turn
from game.rules.outfit import Outfit
from game.rules.picture import Edit, Picture

ONE_SET = 48
SUPPLIES = (ONE_SET, 2 * ONE_SET, 3 * ONE_SET, MOST_TILES)


@dataclass(frozen=True)
class Creation(Picture):
    """`notes` are the headers of its record that mean nothing here, and are kept."""

    outfit: Outfit = field(default_factory=Outfit)
    name: str = ""
    supply: int = ONE_SET
    notes: tuple[tuple[str, str], ...] = ()

    @property
    def picture(self) -> Picture:
        return Picture(self.board, self.angle)

    def play(self, move: Edit | Creation) -> Creation:
        """Any change other than to its tiles is a move that gives the whole new creation."""
        if isinstance(move, Creation):
            return move
        return replace(self, board=self.picture.play(move).board)

    def is_masterpiece(self, figure: Figure) -> bool:
        """Whether a figure takes all 48 tiles of a set, or all of a larger supply."""
        return len(figure.cells) in (ONE_SET, self.supply)


def supply_for(tiles: int) -> int:
    """The smallest supply that holds so many tiles, or else the largest.

    >>> supply_for(48), supply_for(49)
    (48, 96)
    """
    return next((supply for supply in SUPPLIES if supply >= tiles), MOST_TILES)


def closing(board: Board, most: int) -> tuple[Tile, ...]:
    """At most so many tiles that close the largest open shape on the latest tiles, if any do.

    >>> len(closing(Board([(Cell(0, 0), Turn.AT_12)]), 47))
    4
    """
    latest = regions(board, list(board)[-ONE_SET:])
    shapes = (r for r in latest if len(r.corners) > 1 and 0 < len(r.liberties) <= most)
    shape = max(shapes, key=lambda region: len(region.corners), default=None)
    return tuple(_sealing(shape, cell) for cell in sorted(shape.liberties)) if shape else ()


def _sealing(region: Region, cell: Cell) -> Tile:
    """The tile that adds no corner to a region: a tip on one corner, or a straight between two."""
    held = [corner in region.corners for corner in cell.corners(region.colour)]
    return Tile(cell, Turn(held.index(sum(held) != 2)))
