"""A creature puzzle: whether it is solved, and what to do next."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence, Set
from functools import cached_property
from typing import Literal, NamedTuple

from game.rules.board import Board
from game.rules.figures import Figure, figures, joined
from game.rules.grid import Cell, Corner, Tile, Turn, groups
from game.rules.overlay import Overlays
from game.rules.picture import Edit, Picture
from game.rules.symmetry import Symmetry

# Hints keep to their overlay until another puts more than this many more tiles right, so that
# one slip does not turn the creature round under the child's hands.
_LOYALTY = 1
# Creatures of these sizes are built in parts. Larger ones would take too long to match each move.
_TILES_FOR_PARTS = range(21, 61)
_PART_TILES, _LEAST_PART_TILES = 9, 5


class Hint(NamedTuple):
    """One step towards the solution, which `overlay` maps onto the table.

    `turn` is how the cell's tile should lie, or `None` if it should be taken off.
    """

    action: Literal["lay", "turn", "take"]
    cell: Cell
    turn: Turn | None
    overlay: Symmetry

    @property
    def edit(self) -> Edit:
        """The move that follows the hint."""
        put = () if self.turn is None else (Tile(self.cell, self.turn),)
        return Edit(put, () if self.action == "lay" else (self.cell,))


class Puzzle:
    """Rebuild the closed figures of a picture, with all that lies inside them.

    Every turn of a tile that carries a piece of a figure, or lies inside one, gives another
    shape, so those tiles must match. The rest count for nothing, in the picture and on the table.
    Several figures must lie beside each other as pictured.

    `solution` holds the tiles that count, in an order that is natural to build in.
    Other `shapes` than the picture's figures can be asked for, such as a lone eye.
    """

    def __init__(self, target: Picture, shapes: Sequence[Figure] = ()) -> None:
        found = list(shapes) or figures(target.board)
        if not found:
            raise ValueError("a puzzle needs a closed figure, and this picture has none")
        self.target = target
        found.sort(key=lambda figure: (-len(figure.corners), min(figure.corners)))
        self.figures = tuple(found)
        inside = set().union(*map(_inside, found))
        wanted = [cell for figure in found for corner in _walk(figure) for cell in corner.cells]
        wanted += sorted(cell for cell in inside if cell in target.board)
        self.solution = tuple(Tile(c, target.board[c]) for c in _touching_first(wanted))
        self._gaps = frozenset(cell for cell in inside if cell not in target.board)
        self._overlays = Overlays(self.solution)

    @cached_property
    def parts(self) -> tuple[frozenset[Cell], ...]:
        """The solution's cells in patches that hang together. A small creature is one part."""
        left = [tile.cell for tile in self.solution]
        if len(left) not in _TILES_FOR_PARTS:
            return (frozenset(left),)
        parts = []
        while left:
            part = _patch(left)
            scraps = (rest for rest in groups(set(left) - part) if len(rest) < _LEAST_PART_TILES)
            parts.append(frozenset(part.union(*scraps)))
            left = [cell for cell in left if cell not in parts[-1]]
        return tuple(parts)

    def parts_done(self, board: Board, overlay: Symmetry) -> list[frozenset[Cell]]:
        """The parts whose tiles all lie right, if the creature lies like `overlay`."""
        placed = {tile.cell: overlay.tile(tile) for tile in self.solution}
        right = {cell for cell, tile in placed.items() if board.get(tile.cell) == tile.turn}
        return [part for part in self.parts if part <= right]

    @cached_property
    def body(self) -> frozenset[Corner]:
        """The corners on which the creature sits."""
        colour = self.figures[0].colour
        return frozenset(c for f in self.figures if f.colour == colour for c in f.corners)

    def growth(self) -> Iterator[tuple[Corner, Board]]:
        """The first figure's corners one by one, each with the tiles that close the body so far."""
        figure, grown, tiles = self.figures[0], set(), {}
        for corner in _walk(figure):
            grown.add(corner)
            for cell in corner.cells:
                inside = [each in grown for each in cell.corners(figure.colour)]
                # One corner takes the tip, and two take the straight.
                odd_one = sum(inside) == 1
                tiles[cell] = figure.board[cell] if all(inside) else Turn(inside.index(odd_one))
            yield corner, Board(tiles.items())

    def best_overlay(self, board: Board) -> Symmetry:
        """The way to lay the creature over the table that puts the most tiles right."""
        return self._overlays.best(board)

    def solved(self, board: Board) -> Symmetry | None:
        """What maps the picture onto the table, if the table holds the creature."""
        for overlay in self._overlays.complete(board):
            if not any(overlay.cell(gap) in board for gap in self._gaps):
                return overlay
        return None

    def hint(
        self, board: Board, last: Hint | None = None, *, along: Symmetry | None = None
    ) -> Hint | None:
        """The next step from what has been built, or `None` once the puzzle is solved.

        Given the `last` hint, it keeps to the same plan where that is sensible. A trace fixes
        the overlay to build `along`. Stray tiles go back before new ones are asked for,
        so the stack is never short.
        """
        if self.solved(board):
            return None
        overlay = along or self._overlay(board, last)
        goal = dict(overlay.tiles(self.solution))
        for cell, turn in goal.items():
            if board.get(cell, turn) != turn:
                return Hint("turn", cell, turn, overlay)
        for cell in reversed(list(board)):
            if cell not in goal:
                return Hint("take", cell, None, overlay)
        missing = [cell for cell in goal if cell not in board]
        cell = next(filter(board.touches, missing), missing[0])
        return Hint("lay", cell, goal[cell], overlay)

    def _overlay(self, board: Board, last: Hint | None) -> Symmetry:
        best = self._overlays.best(board)
        if last is None or last.overlay == best:
            return best
        kept = self._overlays.fit(last.overlay, board)
        lead = self._overlays.fit(best, board).right - kept.right
        return last.overlay if lead <= _LOYALTY and (kept.covered or not board) else best


def _patch(cells: Sequence[Cell]) -> set[Cell]:
    """A part's worth of these cells, grown round the first."""
    patch = {cells[0]}
    for _ in range(_PART_TILES - 1):
        beside = [cell for cell in cells if cell not in patch and any(map(cell.touches, patch))]
        beside.sort(key=lambda cell: round(math.dist(cell.centre, cells[0].centre), 6))
        patch.update(beside[:1])
    return patch


def _inside(figure: Figure) -> Set[Cell]:
    """The cells within a figure that carry no piece of it, with a tile or without."""
    cells = {cell for region in figure.inner for corner in region.corners for cell in corner.cells}
    cells -= figure.cells
    queue = list(cells)
    for cell in queue:
        found = set(cell.neighbours) - cells - figure.cells
        cells |= found
        queue += found
    return cells


def _walk(figure: Figure) -> Iterator[Corner]:
    """A figure's corners as a pen would draw them: from the end of a leg, a limb at a time."""
    seen = set()
    stack = [min(figure.legs or figure.corners)]
    while stack:
        corner = stack.pop()
        if corner not in seen:
            seen.add(corner)
            yield corner
            ends = joined(figure.board, corner)
            # A stub is finished in passing, rather than left for a jump back at the end.
            stack += sorted(ends, key=lambda end: -len(joined(figure.board, end)))


def _touching_first(cells: Iterable[Cell]) -> Iterator[Cell]:
    """Each cell once, in order, except that one beside an earlier cell goes first."""
    left = dict.fromkeys(cells)
    shore: set[Cell] = set()
    while left:
        cell = next((cell for cell in left if cell in shore), next(iter(left)))
        del left[cell]
        shore.update(cell.neighbours)
        yield cell
