"""The costume on those parts of a large creature that are done."""

from __future__ import annotations

import math
from collections.abc import Iterable

import pygame

from game.engine.clock import Clock, Tween
from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import Sprite
from game.engine.graphics.svg import rasterise
from game.rules.board import Board
from game.rules.grid import Cell, Point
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


class DressedParts:
    def __init__(self, clock: Clock, target: Target) -> None:
        self._clock = clock
        self._target = target
        self._updated = False
        self._overlay = Symmetry()
        self._creature = target.dressed
        self._done: dict[frozenset[Cell], Tween] = {}  # the cells on the table, and how much shows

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
        self._updated = True

    def paint(self, canvas: Canvas, camera: Camera) -> None:
        edge = min(camera.art_edge, _MOST_EDGE)
        for cells, shown in self._done.items():
            if found := _part_sprite.soon(self._creature, cells, edge):
                image, (x, y) = found
                at = camera.origin[0] + x * camera.edge, camera.origin[1] + y * camera.edge
                shown.to(1, _APPEAR_SECONDS)
                canvas.draw(image, at, scale=camera.edge / edge, alpha=shown.value)


def _with_rim(cells: frozenset[Cell], creature: DressedCreature) -> Iterable[Cell]:
    """The cells, and those beside them that never hold a tile, into which a costume sticks out."""
    board = creature.figures[0].board
    return cells | {near for cell in cells for near in cell.neighbours if near not in board}


@Sprite
def _part_sprite(
    creature: DressedCreature, cells: frozenset[Cell], edge: float
) -> tuple[pygame.Surface, Point]:
    """The creature within these cells, and where the middle of that picture lies."""
    centres = [turned(cell.centre, creature.angle) for cell in _with_rim(cells, creature)]
    box = Bounds.around(centres, 1)
    size = math.ceil(box.width * edge), math.ceil(box.height * edge)
    width, height = size[0] / edge, size[1] / edge
    hexagon = tile_art.hexagon(creature.angle, f'fill="{theme.WHITE}"', 1 + 1.5 / edge)
    mask = "".join(f'<g transform="translate({x:.4f} {y:.4f})">{hexagon}</g>' for x, y in centres)
    image = creature.cutout((box.left, box.top), edge, size)
    image.blit(
        rasterise(mask, (box.left, box.top, width, height), size),
        special_flags=pygame.BLEND_RGBA_MULT,
    )
    return image, (box.left + width / 2, box.top + height / 2)
