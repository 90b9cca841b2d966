"""How large a board is on a playing screen, and how well it shows, measured in drawn pixels."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

import pygame
from pygame import Mask, Rect

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.software import SoftwarePainter
from game.rules.board import Board
from game.ui.board.base_view import BaseView
from game.ui.board.board_input import BoardInput
from game.ui.board.state import BoardState, ViewState
from scripts.player import Player

LEAST_FILL = 0.85
LEAST_CONTRAST = 3
_SAMPLES_ACROSS = 240
# Shadows and the faint insides of free cells are less opaque than this.
_SOLID_ALPHA = 150
_FAINT_ALPHA = 15
# A thing shows as well as this share of its pixels does.
_SHOWING_SHARE = 0.25


@dataclass(frozen=True)
class BoardMeasures:
    """A contrast is None where the board has nothing of that kind."""

    fill: float  # of the room's width or height. A wide window's whole height counts.
    at_largest: bool  # the tiles are as large as they get, so that a few cannot fill the room
    tiles: float | None
    free_cells: float | None

    def __str__(self) -> str:
        tiles, free = (f"{c:.1f}:1" if c else "none" for c in (self.tiles, self.free_cells))
        largest = " at the largest size" * self.at_largest
        return f"fill {self.fill:.0%}{largest}, tiles {tiles}, free cells {free}"

    def faults(self) -> Iterator[str]:
        # An empty board shows one cell, and keeps room for the tiles that will lie round it.
        if self.tiles and self.fill < LEAST_FILL and not self.at_largest:
            yield f"the board fills only {self.fill:.0%} of its room"
        for name, ratio in ("tiles", self.tiles), ("free cells", self.free_cells):
            if ratio and ratio < LEAST_CONTRAST:
                yield f"the {name} have a contrast of only {ratio:.1f}:1"


def measure_board(player: Player) -> BoardMeasures | None:
    """None unless the screen has a board to play on, which lies still and in full light."""
    view = next((w.view for w in player.scene.widgets if isinstance(w, BoardInput)), None)
    if not view or view.camera.moving or view.camera.manual or getattr(view.state, "faded", False):
        return None
    if not (view.state.free or isinstance(view.state, BoardState)):
        return None  # the room that is kept for its free places cannot be seen
    frame, state, room = player.frame().copy(), view.state, view.camera.viewport
    bare = replace(state, free=frozenset())
    tiles = lit = _solid(view, bare)
    shown = _solid(view, state)
    roomy = state
    if isinstance(bare, BoardState):
        # While only some neighbours are free, the others keep their room.
        roomy = replace(bare, free=state.free | bare.board.frontier)
        if bare.choosable:  # the other tiles are meant to be dark
            chosen = Board((cell, bare.board[cell]) for cell in bare.choosable)
            lit = _solid(view, replace(bare, board=chosen))
    everything = _solid(view, roomy, _FAINT_ALPHA)  # a free cell is as large as its hollow
    everything.erase(_solid(view, bare, _FAINT_ALPHA), (0, 0))
    everything.draw(tiles, (0, 0))
    if not (parts := everything.get_bounding_rects()):
        return None
    box = parts[0].unionall(parts[1:]).clip(room)
    free, ground = shown.copy(), everything.copy()
    free.erase(tiles, (0, 0))
    ground.invert()
    under = sorted(_luminances(frame, ground, box))
    height = room.height if view.ui.m.portrait else frame.height
    return BoardMeasures(
        fill=max(box.width / room.width, box.height / height),
        at_largest=view.camera.edge >= view.ui.m(view.camera.max_edge),
        tiles=_contrast(_luminances(frame, lit, box), under[len(under) // 2]),
        free_cells=_contrast(_luminances(frame, free, box), under[len(under) // 2]),
    )


def luminance(colour: pygame.Color) -> float:
    """As WCAG defines it.

    >>> round(luminance(pygame.Color("#808080")), 3)
    0.216
    """
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in colour.normalized[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _solid(view: BaseView, shown: ViewState, least_alpha: int = _SOLID_ALPHA) -> Mask:
    """The pixels that the board covers in a state."""
    state, canvas = view.state, Canvas(view.ui.m.window.size)
    surface = pygame.Surface(view.ui.m.window.size, pygame.SRCALPHA)
    view.state = shown
    view.paint_static(canvas)
    view.state = state
    SoftwarePainter().paint(canvas, surface)
    return pygame.mask.from_surface(surface, least_alpha)


def _luminances(frame: pygame.Surface, mask: Mask, box: Rect) -> list[float]:
    step = max(1, box.width // _SAMPLES_ACROSS)
    across, down = range(box.left, box.right, step), range(box.top, box.bottom, step)
    return [luminance(frame.get_at((x, y))) for x in across for y in down if mask.get_at((x, y))]


def _contrast(luminances: list[float], ground: float) -> float | None:
    ratios = sorted((max(one, ground) + 0.05) / (min(one, ground) + 0.05) for one in luminances)
    return ratios[int(len(ratios) * (1 - _SHOWING_SHARE))] if ratios else None
