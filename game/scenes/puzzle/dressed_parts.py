"""The costume on those parts of a large creature that are done.

Their tiles darken under it, and both fade out towards the parts that are still to be built.
"""

from __future__ import annotations

import math
from collections.abc import Iterable

import pygame

from game.engine.clock import Clock, Tween
from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import Sprite
from game.engine.graphics.svg import rasterise
from game.rules.board import Board
from game.rules.grid import Cell, Point, Turn
from game.rules.symmetry import Symmetry
from game.scenes.puzzle.target import Target
from game.ui import theme
from game.ui.board.camera import Camera
from game.ui.creatures.costume import DressedCreature
from game.ui.tiles import tile_art
from game.ui.tiles.outlines import Bounds, turned

# Past this edge a part's picture is stretched, which bounds its size.
_MOST_EDGE = 160
_APPEAR_SECONDS = 0.6
# In edges from the middle of a cell that is not done: where the costume begins, and is whole.
_FADE_START, _FADE_END = 0.95, 2.1

# A picture, where its middle lies, and the edge at which it was drawn.
_Picture = tuple[pygame.Surface, Point, float]


class DressedParts:
    def __init__(self, clock: Clock, target: Target) -> None:
        self._clock = clock
        self._target = target
        self._updated = False
        self._overlay = Symmetry()
        self._creature = target.dressed
        self._done: dict[frozenset[Cell], Tween] = {}  # the cells on the table, and how much shows
        self._open: dict[frozenset[Cell], frozenset[Cell]] = {}  # cells beside each, not done yet
        self._last: dict[frozenset[Cell], _Picture] = {}  # it stands in until a new one is drawn

    def __len__(self) -> int:
        return len(self._done)

    def update(self, board: Board, trace: Symmetry | None) -> None:
        """Without a `trace`, the creature is taken to lie as it fits the tiles best."""
        puzzle = self._target.puzzle
        if len(puzzle.parts) == 1:
            return
        overlay = trace or puzzle.best_overlay(board)
        parts = [frozenset(map(overlay.cell, part)) for part in puzzle.parts_done(board, overlay)]
        if parts and overlay != self._overlay:
            self._overlay, self._creature = overlay, self._target.creature_as_built(overlay)
        start = 0 if self._updated else 1  # parts that were built earlier do not fade in
        self._done = {part: self._done.get(part) or Tween(self._clock, start) for part in parts}
        to_build = self._creature.figures[0].board.keys() - frozenset().union(*parts)
        self._open = {part: _beside(part) & to_build for part in parts}
        self._last = {part: last for part, last in self._last.items() if part in self._done}
        self._updated = True

    def paint(self, canvas: Canvas, camera: Camera) -> None:
        edge = min(camera.art_edge, _MOST_EDGE)
        for cells, shown in self._done.items():
            found = _part_sprite.soon(self._creature, cells, self._open[cells], edge)
            if found := found or self._last.get(cells):
                image, (x, y), drawn_edge = self._last[cells] = found
                at = camera.origin[0] + x * camera.edge, camera.origin[1] + y * camera.edge
                shown.to(1, _APPEAR_SECONDS)
                canvas.draw(image, at, scale=camera.edge / drawn_edge, alpha=shown.value)


def _beside(cells: frozenset[Cell]) -> frozenset[Cell]:
    return frozenset(near for cell in cells for near in cell.neighbours) - cells


@Sprite
def _part_sprite(
    creature: DressedCreature, cells: frozenset[Cell], open_cells: frozenset[Cell], edge: float
) -> _Picture:
    """The creature within these cells, and in the empty ones into which its costume sticks out."""
    board = creature.figures[0].board
    with_rim = cells | (_beside(cells) - board.keys())
    box = Bounds.around([turned(cell.centre, creature.angle) for cell in with_rim], 1)
    size = math.ceil(box.width * edge), math.ceil(box.height * edge)
    width, height = size[0] / edge, size[1] / edge

    def on_each(among: Iterable[Cell], shape: str, first: str = "") -> pygame.Surface:
        places = (turned(cell.centre, creature.angle) for cell in among)
        group = '<g transform="translate({:.4f} {:.4f})">{}</g>'
        markup = first + "".join(group.format(x, y, shape) for x, y in places)
        return rasterise(markup, (box.left, box.top, width, height), size)

    image = pygame.Surface(size, pygame.SRCALPHA)
    for turn in Turn:
        face = tile_art.night_markup(edge, (creature.angle + 120 * turn) % 360)
        if alike := [cell for cell in cells if board[cell] == turn]:
            image.blit(on_each(alike, face))
    costume = creature.cutout((box.left, box.top), edge, size)
    hexagon = tile_art.hexagon(creature.angle, f'fill="{theme.WHITE}"', 1 + 3 / edge)
    costume.blit(on_each(with_rim, hexagon), special_flags=pygame.BLEND_RGBA_MULT)
    image.blit(costume)
    fade = (
        '<radialGradient id="fade">'
        f'<stop offset="{_FADE_START / _FADE_END}" stop-color="{theme.BLACK}"/>'
        f'<stop offset="1" stop-color="{theme.BLACK}" stop-opacity="0"/></radialGradient>'
    )
    if open_cells:
        circle = f'<circle r="{_FADE_END}" fill="url(#fade)"/>'
        image.blit(on_each(open_cells, circle, fade), special_flags=pygame.BLEND_RGBA_SUB)
    return image, (box.left + width / 2, box.top + height / 2), edge
