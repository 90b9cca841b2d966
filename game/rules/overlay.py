"""Finds where a set of tiles lies on the table: at any place, turn, mirror image or colour."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from game.rules.board import Board
from game.rules.grid import Cell, Tile, Turn
from game.rules.symmetry import SYMMETRIES, Symmetry

# A cell is packed into one number, so that a shift is a subtraction.
_ROW = 1 << 20
# On a larger table, this many tiles are asked first where the shape lies.
_SAMPLE = 48


class Fit(NamedTuple):
    """How many of a shape's tiles lie right, and how many of its cells hold any tile."""

    right: int
    covered: int


class Overlays:
    """Every way to lay one shape over the table."""

    def __init__(self, shape: Sequence[Tile]) -> None:
        self._shape = shape
        self._poses = [_packed(symmetry.tiles(shape)) for symmetry in SYMMETRIES]

    def complete(self, board: Board) -> Iterator[Symmetry]:
        """Those under which every tile of the shape is on the table, the unturned ones first."""
        if len(board) < len(self._shape):
            return
        table = _packed(board.tiles)
        for index, pose in enumerate(self._poses):
            anchor, anchor_turn = next(iter(pose.items()))
            for shift in (place - anchor for place in table if table[place] == anchor_turn):
                if all(table.get(place + shift) == turn for place, turn in pose.items()):
                    yield _symmetry(index, shift)

    def fit(self, overlay: Symmetry, board: Board) -> Fit:
        return _fit(_packed(overlay.tiles(self._shape)), 0, _packed(board.tiles))

    def best(self, board: Board) -> Symmetry:
        """The one that fits best.

        Ties go by an order that does not depend on the table, so a tile that is put right under
        the best overlay never makes another one the best.
        """
        table = _packed(board.tiles)

        def rank(overlay: tuple[int, int]) -> tuple[Fit, int, int, int]:
            index, shift = overlay
            return _fit(self._poses[index], shift, table), -index, -abs(shift), shift

        return _symmetry(*max(self._contenders(table), key=rank, default=(0, 0)))

    def _contenders(self, table: dict[int, Turn]) -> list[tuple[int, int]]:
        """Poses and shifts, among them all that put the most tiles right."""
        voters = min(len(table), _SAMPLE)
        while voters:
            votes = [_votes(pose, list(table.items())[:voters]) for pose in self._poses]
            index = max(range(len(votes)), key=lambda i: max(votes[i].values(), default=0))
            [(shift, _)] = votes[index].most_common(1)
            wrong = len(table) - _fit(self._poses[index], shift, table).right
            if voters >= min(len(table), 3 * wrong):
                # An overlay that is as good as this one misses no more of the voters than that.
                least = voters - wrong
                return [(i, s) for i, v in enumerate(votes) for s, n in v.items() if n >= least]
            voters = min(len(table), 3 * wrong)
        return []


def _packed(tiles: Sequence[Tile]) -> dict[int, Turn]:
    return {cell.r * _ROW + cell.q: turn for cell, turn in tiles}


def _symmetry(index: int, shift: int) -> Symmetry:
    r, q = divmod(shift + _ROW // 2, _ROW)
    return SYMMETRIES[index]._replace(shift=Cell(q - _ROW // 2, r))


def _fit(pose: dict[int, Turn], shift: int, table: dict[int, Turn]) -> Fit:
    found = [pose[place - shift] == turn for place, turn in table.items() if place - shift in pose]
    return Fit(sum(found), len(found))


def _votes(pose: dict[int, Turn], voters: Sequence[tuple[int, Turn]]) -> Counter[int]:
    """For each shift of a pose, how many of the voting tiles it puts right."""
    alike = [[place for place in pose if pose[place] == turn] for turn in Turn]
    return Counter(chain.from_iterable([at - p for p in alike[turn]] for at, turn in voters))
