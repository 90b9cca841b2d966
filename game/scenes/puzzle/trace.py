"""The faint creature that is drawn under the board, to be covered with tiles."""

from __future__ import annotations

from collections.abc import Set

import pygame

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import Scalable
from game.rules.grid import Cell, Colour, Tile
from game.rules.puzzle import Puzzle
from game.rules.symmetry import Symmetry
from game.ui import theme
from game.ui.board.camera import Camera
from game.ui.board.view import BoardView
from game.ui.tiles import tile_art

# A tile's yellow pieces: the area, and the part of its rim that is the creature's outline.
_TIP = "M0-1 .433-.75A.5.5 0 0 1-.433-.75Z", "M.433-.75A.5.5 0 0 1-.433-.75"
_STRAIGHT = (
    "M-.866 0H.866V.5L.433.75A.5.5 0 0 0-.433.75L-.866.5Z",
    "M-.866 0H.866M.433.75A.5.5 0 0 0-.433.75",
)
_LATER_PART_ALPHA = 0.3
_HALO_RADIUS = 1.75

_Pieces = tuple[tuple[Colour, tuple[str, str]], ...]


class Trace:
    """It is put together from a few pictures of cells, so its size does not matter.

    Only the cells in `bright` are drawn at full strength, if any are given, and `lit` has a
    halo. `line_only` leaves the outline alone, which can lie over the tiles.
    """

    def __init__(
        self,
        view: BoardView,
        puzzle: Puzzle,
        overlay: Symmetry,
        *,
        bright: Set[Cell] = frozenset(),
        lit: Cell | None = None,
        line_only: bool = False,
    ) -> None:
        self._bright = {overlay.cell(cell) for cell in bright}
        self._lit = lit
        self._line_only = line_only
        self._view = view
        figures = puzzle.figures
        corners = {corner for figure in figures for corner in figure.corners}
        self._colour = overlay.colour(figures[0].colour)
        self._cells: dict[tuple[int, _Pieces], list[Tile]] = {}
        for tile in puzzle.solution:
            pieces = tuple(
                (overlay.colour(colour), piece)
                for colour in Colour
                for piece, corner in (
                    (_TIP, tile.tip(colour)),
                    (_STRAIGHT, tile.straight(colour)[0]),
                )
                if corner in corners
            )
            placed = overlay.tile(tile)
            self._cells.setdefault((placed.turn, pieces), []).append(placed)

    def paint(self, canvas: Canvas, camera: Camera) -> None:
        view = self._view
        ground = theme.TRACE_BACKGROUNDS[self._colour]
        line = theme.INK if view.ui.high_contrast else theme.PAPER
        later = []
        for (turn, pieces), placed in self._cells.items():
            degrees = (camera.angle + 120 * turn) % 360
            if self._line_only:
                image = _line(view.edge, degrees, pieces)
            else:
                image = _cell(view.edge, degrees, pieces, ground, line)
            for cell, _ in placed:
                alpha = _LATER_PART_ALPHA if self._bright and cell not in self._bright else 1
                canvas.draw(image, view.pixel(cell), scale=camera.art_scale, alpha=alpha)
                if cell == self._lit:
                    later = [(picture, view.pixel(cell)) for picture in (_halo(view.edge), image)]
        for picture, at in later:  # the halo lies on the cells round it
            canvas.draw(picture, at, scale=camera.art_scale)


@Scalable
def _halo(edge: float) -> pygame.Surface:
    markup = (
        f'<radialGradient id="halo"><stop offset=".45" stop-color="{theme.SPOTLIGHT}"/>'
        f'<stop offset="1" stop-color="{theme.YELLOW}" stop-opacity="0"/></radialGradient>'
        f'<circle r="{_HALO_RADIUS}" fill="url(#halo)"/>'
    )
    return tile_art.sprite(markup, edge, _HALO_RADIUS)


@Scalable
def _line(edge: float, degrees: float, pieces: _Pieces) -> pygame.Surface:
    markup = "".join(
        f'<path d="{rim}" transform="rotate({degrees + 180 * colour}) scale({1 + 0.8 / edge})" '
        f'fill="none" stroke="{stroke}" stroke-width="{width}"/>'
        for stroke, width in ((theme.INK, 0.14), (theme.PAPER, 0.09))
        for colour, (_, rim) in pieces
    )
    return tile_art.sprite(markup, edge)


@Scalable
def _cell(edge: float, degrees: float, pieces: _Pieces, ground: str, line: str) -> pygame.Surface:
    grow = 1 + 0.8 / edge

    def layer(index: int, style: str) -> str:
        return "".join(
            f'<path d="{piece[index]}" transform="rotate({degrees + 180 * colour}) scale({grow})" '
            f"{style.format(theme.TRACE_FILLS[colour])}/>"
            for colour, piece in pieces
        )

    seam = tile_art.hexagon(degrees, f'fill="none" stroke="{theme.TRACE_SEAM}" stroke-width=".035"')
    outline = layer(1, f'fill="none" stroke="{line}" stroke-width=".07"')
    patch = tile_art.hexagon(degrees, f'fill="{ground}"', grow)
    return tile_art.sprite(patch + layer(0, 'fill="{}"') + seam + outline, edge)
