"""What a board view is told to show, as one value."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from typing import Protocol

from game.engine.graphics.canvas import Canvas
from game.rules.board import Board
from game.rules.figures import Border
from game.rules.grid import Cell, Point
from game.ui.board.camera import Camera
from game.ui.creatures.costume import DressedCreature


class Layer(Protocol):
    """Something that lies under or over the tiles."""

    def paint(self, canvas: Canvas, camera: Camera) -> None: ...


@dataclass(frozen=True)
class Awake:
    """A creature on its tiles. When its figures first appear it lights up, unless `at_once`.

    With a new costume on the same figures, it goes on moving as before.
    """

    creature: DressedCreature
    restless: bool = True
    at_once: bool = False


@dataclass(frozen=True)
class LastMove:
    """The cells that the last turn changed, and its player's colour.

    A cell that holds no tile had its tile removed.
    """

    cells: frozenset[Cell]
    colour: str
    rotated: bool = False


@dataclass(frozen=True, kw_only=True)
class ViewState:
    """What a view of tiles of any shape is told."""

    free: Set[Cell] = frozenset()
    marks: Mapping[Cell, str] = field(default_factory=dict)  # a coloured ring round each cell
    framed: Set[Point] | None = None  # the tiles to keep in view; None leaves the camera alone
    angle: float = 0


@dataclass(frozen=True, kw_only=True)
class BoardState(ViewState):
    """A board of Palago tiles."""

    board: Board = field(default_factory=Board)
    tried: Set[Cell] = frozenset()  # tiles that are not confirmed yet
    last_move: LastMove | None = None
    ghosts: Board = field(default_factory=Board)  # tiles that a hint shows
    choosable: Set[Cell] = frozenset()  # these tiles lift, and the others darken
    outlined: Sequence[tuple[Border, str]] = ()  # borders to light up, each in a colour
    asleep: Board = field(default_factory=Board)  # the position whose figures have shut eyes
    awake: Sequence[Awake] = ()
    faded: bool = False  # the tiles darken, so that what is awake stands out
    underlay: Layer | None = None  # it must lie still
    overlays: Sequence[Layer] = ()

    @staticmethod
    def of(board: Board) -> BoardState:
        """The tiles alone, as large as they fit."""
        return BoardState(board=board, framed=centres(board))


def centres(cells: Iterable[Cell]) -> frozenset[Point]:
    return frozenset(cell.centre for cell in cells)
