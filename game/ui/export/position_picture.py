"""A position as a picture file."""

from __future__ import annotations

from functools import partial

import pygame

from game.engine.graphics.svg import document, in_bands, rasterise
from game.rules.board import Board
from game.rules.rainbow import Rainbow
from game.rules.rainbow.creatures import RainbowCreatures
from game.ui import theme
from game.ui.export.png import png_bytes
from game.ui.layout import Size
from game.ui.rainbow.flat_table import FlatTable
from game.ui.rainbow.towers import position_bounds, position_markup, stamps_markup
from game.ui.tiles import tile_art
from game.ui.tiles.outlines import Bounds, turned

_EDGE_PIXELS = 64
_MOST_PIXELS = 4096
_MARGIN = 1.6


def draw_position(state: object, suffix: str) -> bytes:
    """The final position of any record, as the bytes of an `.svg` or a `.png` file."""
    return picture_file(*_art(state), suffix)


def thumbnail(state: object, size: Size) -> pygame.Surface:
    """A position with no background, as large as fits."""
    markup, bounds = _art(state)
    edge = min(size[0] / bounds.width, size[1] / bounds.height, _EDGE_PIXELS * size[1] / 400)
    view = bounds.left, bounds.top, bounds.width, bounds.height
    return rasterise(markup, view, (round(bounds.width * edge), round(bounds.height * edge)))


def _art(state: object) -> tuple[str, Bounds]:
    if isinstance(state, Rainbow):
        return position_markup(state), position_bounds(state)
    if isinstance(state, RainbowCreatures):
        flat = FlatTable(state)
        return board_markup(flat.board) + stamps_markup(flat.stamps()), board_bounds(flat.board)
    board, angle = getattr(state, "board", Board()), getattr(state, "angle", 0)
    return board_markup(board, angle), board_bounds(board, angle)


def board_bounds(board: Board, angle: float = 0) -> Bounds:
    return Bounds.around([turned(cell.centre, angle) for cell in board] or [(0, 0)], _MARGIN)


def board_markup(board: Board, angle: float = 0) -> str:
    def place(markup: str, at: tuple[float, float]) -> str:
        x, y = turned(at, angle)
        return f'<g transform="translate({x:.4f} {y:.4f})">{markup}</g>'

    sides = (place(tile_art.side_markup(angle), cell.centre) for cell in sorted(board.shore))
    faces = (place(tile_art.face_markup(angle + 120 * t, 1.01), c.centre) for c, t in board.items())
    return "".join((*sides, *faces))


def picture_file(markup: str, bounds: Bounds, suffix: str) -> bytes:
    """Markup on the background colour, as the bytes of an `.svg` or a `.png` file."""
    view = bounds.left, bounds.top, bounds.width, bounds.height
    edge = min(_EDGE_PIXELS, _MOST_PIXELS / max(bounds.width, bounds.height))
    size = max(1, round(bounds.width * edge)), max(1, round(bounds.height * edge))
    background = '<rect x="{}" y="{}" width="{}" height="{}" fill="{}"/>'
    markup = background.format(*view, theme.BACKGROUND_MIDDLE) + markup
    if suffix == ".svg":
        return document(markup, view, size).encode()
    return png_bytes(in_bands(view, size, partial(rasterise, markup)))
