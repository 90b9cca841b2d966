"""What printed pages are made of, as SVG markup. Lengths are in millimetres."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from game.rules.board import Board
from game.rules.grid import Point
from game.rules.picture import Picture
from game.rules.puzzle import Puzzle
from game.ui import theme
from game.ui.creatures.costume import Costume, DressedCreature
from game.ui.export.creature_picture import costume_bounds, creatures_markup, text_markup
from game.ui.export.pdf import PRINTED
from game.ui.tiles import tile_art
from game.ui.tiles.outlines import Bounds, turned
from game.ui.words import Words

MIDDLE = PRINTED.centre[0]
_LONGEST_EDGE = 36
_STAR = "M0-1 .3-.37 1-.28 .49.2 .62.9 0 .56-.62.9-.49.2-1-.28-.3-.37Z"
_VEIL = 0.62  # how far the tiles fade round a solution's creature


@dataclass(frozen=True)
class Subject:
    """A picture to print. It must hold a closed figure."""

    name: str
    picture: Picture
    creatures: Sequence[DressedCreature]
    stars: int = 0

    @cached_property
    def solution(self) -> Board:
        return Board(Puzzle(self.picture).solution)


def placed(markup: str, bounds: Bounds, room: Bounds) -> str:
    """Markup in tile edges, as large as fits the room."""
    scale = min(room.width / bounds.width, room.height / bounds.height, _LONGEST_EDGE)
    x, y = (to - at * scale for to, at in zip(room.centre, bounds.centre, strict=True))
    return moved(markup, (x, y), scale)


def moved(markup: str, to: Point, scale: float = 1) -> str:
    return f'<g transform="translate({to[0]:.4f} {to[1]:.4f}) scale({scale:.5f})">{markup}</g>'


def grid(room: Bounds, columns: int, rows: int, gap: float = 5) -> list[Bounds]:
    """Equal boxes, in reading order."""
    across, down = (room.width + gap) / columns, (room.height + gap) / rows
    corners = (
        (room.left + column * across, room.top + row * down)
        for row in range(rows)
        for column in range(columns)
    )
    return [Bounds(x, y, x + across - gap, y + down - gap) for x, y in corners]


def inset(box: Bounds, sides: float, top: float, bottom: float) -> Bounds:
    return Bounds(box.left + sides, box.top + top, box.right - sides, box.bottom - bottom)


def frame(box: Bounds, colour: str, fill: str = "none") -> str:
    return (
        f'<rect x="{box.left}" y="{box.top}" width="{box.width}" height="{box.height}" rx="6"'
        f' fill="{fill}" stroke="{colour}" stroke-width=".7"/>'
    )


def heading(title: str, line: str = "") -> str:
    """A page's title between two tiles, and a line under it. It is 26 high."""
    top = PRINTED.top
    tiles = (
        moved(tile_art.side_markup(0) + tile_art.face_markup(turn), (x, top + 10), 9)
        for x, turn in ((PRINTED.left + 10, 120), (PRINTED.right - 10, 240))
    )
    return (
        "".join(tiles)
        + text_markup(title, (MIDDLE, top + 12), 14, 140)
        + text_markup(line, (MIDDLE, top + 22), 5.5, 140, theme.MUTED)
    )


def credit(words: Words, room: Bounds = PRINTED) -> str:
    """The foot of a page."""
    at = room.centre[0], room.bottom - 1
    return text_markup(words("credits.palago"), at, 3, room.width, theme.MUTED)


def stars(count: int, at: Point, size: float) -> str:
    star = f'<path d="{_STAR}" fill="{theme.YELLOW}" stroke="{theme.INK}" stroke-width=".13"/>'
    row = "".join(moved(star, (2.3 * (n - (count - 1) / 2), 0)) for n in range(count))
    return f'<g stroke-linejoin="round">{moved(row, at, size / 2)}</g>'


def extent(creatures: Sequence[DressedCreature]) -> Bounds:
    return Bounds.around(c for box in map(costume_bounds, creatures) for c in (box[:2], box[2:]))


def portrait(creatures: Sequence[DressedCreature], room: Bounds) -> str:
    return placed(creatures_markup(creatures), extent(creatures), room)


def bare_shape(subject: Subject, room: Bounds) -> str:
    return portrait([replace(c, costume=Costume(theme.YELLOW)) for c in subject.creatures], room)


def solution(subject: Subject, room: Bounds) -> str:
    """The tiles, which are pale outside the creature so that it stands out."""
    board, angle = subject.solution, subject.picture.angle
    box = tile_bounds(board, angle)
    sheet = f"M{box.left} {box.top}H{box.right}V{box.bottom}H{box.left}Z"
    outline = DressedCreature.of(subject.picture, Costume("none")).outline
    markup = (
        f'{flat_tiles(board, angle)}<path d="{sheet}{outline}" fill="{theme.PAPER}"'
        f' fill-rule="evenodd" fill-opacity="{_VEIL}"/>{seams(board, angle)}'
        f'<path d="{outline}" fill="none" stroke="{theme.INK}" stroke-width=".12"/>'
    )
    return placed(markup, box, room)


def tile_bounds(board: Board, angle: float) -> Bounds:
    return Bounds.around((turned(cell.centre, angle) for cell in board), 1.1)


def flat_tiles(board: Board, angle: float) -> str:
    return "".join(
        moved(tile_art.flat_markup(angle + 120 * turn), turned(cell.centre, angle))
        for cell, turn in board.items()
    )


def seams(board: Board, angle: float) -> str:
    """A line round each tile, to show where one ends and the next begins."""
    seam = tile_art.hexagon(angle, f'fill="none" stroke="{theme.MUTED}" stroke-width=".03"')
    return "".join(moved(seam, turned(cell.centre, angle)) for cell in board)
