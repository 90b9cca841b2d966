"""Which figures an action closes, and which of them score."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from functools import lru_cache

from game.rules.board import Board
from game.rules.figures import Figure, figures
from game.rules.grid import Cell


class Verdict(Enum):
    """Whether a closed figure scores, and why not. The value is a stable key."""

    SCORES = "scores"
    TOO_SMALL = "too-small"
    STRAY_TILE = "stray-tile"
    NESTED = "nested"
    ROTATED = "rotated"


@dataclass(frozen=True)
class Closing:
    """A figure that an action closed. `strays` are the laid tiles that carry no piece of it."""

    figure: Figure
    verdict: Verdict
    strays: frozenset[Cell] = frozenset()

    @property
    def points(self) -> int:
        return self.figure.points if self.verdict is Verdict.SCORES else 0


# A screen asks on every frame, a replay at every step, and a huge figure is slow to count.
@lru_cache(maxsize=64)
def closed_by_laying(board: Board, laid: frozenset[Cell]) -> tuple[Closing, ...]:
    """The figures that the `laid` tiles of the board have closed."""
    closed = figures(board, sorted(laid))
    winning = [figure for figure in closed if laid <= figure.cells and figure.points]
    return tuple(Closing(f, _verdict(f, laid, winning), laid - f.cells) for f in closed)


def closed_by_rotating(before: Board, after: Board, cell: Cell) -> tuple[Closing, ...]:
    """The figures that turning one tile has made."""
    old = figures(before, [cell])
    return tuple(Closing(f, Verdict.ROTATED) for f in figures(after, [cell]) if f not in old)


def _verdict(figure: Figure, laid: frozenset[Cell], winning: list[Figure]) -> Verdict:
    if not laid <= figure.cells:
        return Verdict.STRAY_TILE
    if not figure.points:
        return Verdict.TOO_SMALL
    return Verdict.NESTED if any(outer.contains(figure) for outer in winning) else Verdict.SCORES
