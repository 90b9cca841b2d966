"""A puzzle to print, for people who own real tiles: the creature above, its solution below."""

from __future__ import annotations

from collections.abc import Sequence

from game.rules.board import Board
from game.rules.picture import Picture
from game.rules.puzzle import Puzzle
from game.ui import theme
from game.ui.creatures.costume import DressedCreature
from game.ui.export.creature_picture import costume_bounds, creatures_markup, text_markup
from game.ui.export.position_picture import board_bounds, board_markup
from game.ui.tiles import tile_art
from game.ui.tiles.outlines import Bounds, turned
from game.ui.words import Words

# All in millimetres, on A4.
_WIDTH, _HEIGHT = 210, 297
_FOLD = 172
_CREATURE = Bounds(18, 50, 192, 164)
_SOLUTION = Bounds(18, 192, 192, 284)
_LONGEST_EDGE = 20


def puzzle_sheet(
    picture: Picture, creatures: Sequence[DressedCreature], name: str, words: Words
) -> bytes:
    """An SVG file of one page. The picture must hold a closed figure."""
    solution, middle = Board(Puzzle(picture).solution), _WIDTH / 2
    extent = Bounds.around(c for box in map(costume_bounds, creatures) for c in (box[:2], box[2:]))
    laid = board_markup(solution, picture.angle) + _seams(solution, picture.angle)
    dashes = f'stroke="{theme.MUTED}" stroke-width=".4" stroke-dasharray="3 2"'
    parts = (
        f'<rect width="{_WIDTH}" height="{_HEIGHT}" fill="{theme.PAPER}"/>',
        *(f'<g transform="translate({x} 26) scale(9)">{_tile(x)}</g>' for x in (24, _WIDTH - 24)),
        text_markup(name, (middle, 30), 14, 136),
        text_markup(words("sheet.task", count=len(solution)), (middle, 42), 6, 136, theme.MUTED),
        _placed(creatures_markup(creatures), extent, _CREATURE),
        f'<path d="M10 {_FOLD}H{_WIDTH - 10}" {dashes}/>',
        text_markup(words("sheet.fold"), (middle, _FOLD + 6), 3.6, 170, theme.MUTED),
        text_markup(words("sheet.solution"), (middle, _FOLD + 17), 7, 170),
        _placed(laid, board_bounds(solution, picture.angle), _SOLUTION),
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}mm" height="{_HEIGHT}mm" '
        f'viewBox="0 0 {_WIDTH} {_HEIGHT}"><style>@page{{size:A4;margin:0}}</style>'
        f"{''.join(parts)}</svg>"
    ).encode()


def _tile(x: float) -> str:
    return tile_art.side_markup(0) + tile_art.face_markup(120 if x < _WIDTH / 2 else 240)


def _seams(board: Board, angle: float) -> str:
    """A line round each tile, since a solution must show where one ends and the next begins."""
    seam = tile_art.hexagon(angle, f'fill="none" stroke="{theme.PAPER}" stroke-width=".05"')
    places = (turned(cell.centre, angle) for cell in board)
    return "".join(f'<g transform="translate({x:.4f} {y:.4f})">{seam}</g>' for x, y in places)


def _placed(markup: str, bounds: Bounds, room: Bounds) -> str:
    scale = min(room.width / bounds.width, room.height / bounds.height, _LONGEST_EDGE)
    x, y = (to - at * scale for to, at in zip(room.centre, bounds.centre, strict=True))
    return f'<g transform="translate({x:.3f} {y:.3f}) scale({scale:.5f})">{markup}</g>'
