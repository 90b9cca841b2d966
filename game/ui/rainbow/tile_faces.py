"""The markup of rainbow tiles, round the origin."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache

from game.rules.grid import ROOT3, Point
from game.rules.rainbow import RAINBOW
from game.ui import theme
from game.ui.drawing import mix
from game.ui.rainbow.tile_geometry import HEX, RISE, SQUARE, TileGeometry, path, shifted, thickness
from game.ui.tiles import tile_art
from game.ui.tiles.outlines import turned

COLOURS = {"y": theme.YELLOW, "b": theme.BLUE, "r": theme.RED, "g": theme.GREY}

_BANDS = 6
_ROUND = 'stroke-linejoin="round" stroke-linecap="round"'
_ROUNDED_SQUARE = *shifted(SQUARE.rim[:5], (0.5, 0.5)), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)
_SQUARE_RIM = f'fill="none" stroke="{theme.INK}" stroke-width=".06"'
_HEX_SEAM = f'fill="none" stroke="{theme.INK}" stroke-width=".03" opacity=".3"'
_OVERLAP_SCALE = 1.014
# How far a tile's colours have deepened, by the number of levels that it is below the highest.
_DEEPENED = 0, 0.45, 0.78, 1
_EMBLEMS = {
    "r": '<path d="M0 .17C-.34-.06-.13-.28 0-.09.13-.28.34-.06 0 .17Z" fill="{}"/>',
    "b": '<path d="M-.21 0q.105-.15.21 0t.21 0" fill="none" stroke="{}" stroke-width=".085" '
    f"{_ROUND}/>",
    "g": '<circle r=".13" fill="none" stroke="{}" stroke-width=".075"/>',
}
_HEX_LINES = (
    '<path d="M-.866 0H.866M.433.75A.5.5 0 0 0-.433.75M.433-.75A.5.5 0 0 1-.433-.75" '
    f'fill="none" stroke="{theme.INK}" stroke-width=".075"/>'
)
# Each is a line in a box of 2 by 4. A picture file cannot count on a font.
_DIGITS = (
    "M-1-1A1 1 0 0 1 1-1V1A1 1 0 0 1-1 1Z",
    "M-.8-1.2.3-2V2",
    "M-1.1-1.1C-1-2.4 1.3-2.3 1.1-.8 1 0-.3.9-1.1 2H1.2",
    "M-1-1.6C0-2.6 2-1.2-.1-.1 2.2.3 1 3-1.1 1.6",
    "M.7 2V-2L-1.4.9H1.4",
    "M1-2H-.8L-1-.2C1.8-1.2 1.8 3-1.1 1.7",
    "M.7-2C-1.8-1.6-1.5 2 0 2 1.8 2 1.6-1.2-1.1.2",
    "M-1.1-2H1.2L-.3 2",
    "M0-.2C-2-.9-.8-2 0-2S2-.9 0-.2C-2.2.7-1 2 0 2S2.2.7 0-.2",
    "M-.7 2C1.8 1.6 1.5-2 0-2-1.8-2-1.6 1.2 1.1-.2",
)


def _rainbow(shift: int) -> list[str]:
    """The colours of the bands, moved along by some places."""
    return [theme.RAINBOW[(band - shift) % len(theme.RAINBOW)] for band in range(_BANDS)]


def _bands(field: Sequence[Point], degrees: float, reach: float, shift: int) -> str:
    """A field in slanting bands. Each lies over the last, so that no hairline shows."""
    upright, markup = [turned(point, -degrees) for point in field], ""
    for band, colour in enumerate(_rainbow(shift)):
        piece = _right_of(upright, reach * (2 * band / _BANDS - 1)) if band else upright
        markup += f'<path d="{path(piece)}Z" fill="{colour}"/>'
    return f'<g transform="rotate({degrees})">{markup}</g>'


def _bows(shift: int) -> str:
    """A hex tile's tip, in bows round its corner."""
    tip = path(shifted(HEX.fields[0], (0, 1)))
    return "".join(
        moved(f'<path d="{tip}Z" fill="{colour}"/>', 0, -1, round(0.95 - 0.135 * band, 3))
        for band, colour in enumerate(_rainbow(shift))
    )


def moved(markup: str, x: float, y: float, scale: float = 1) -> str:
    return f'<g transform="translate({x:.3f} {y:.3f}) scale({scale})">{markup}</g>'


def sparkle(size: float) -> str:
    star = "M0-1Q.14-.14 1 0Q.14.14 0 1Q-.14.14-1 0Q-.14-.14 0-1Z"
    return f'<path d="{star}" transform="scale({size})" fill="{theme.PAPER}"/>'


def _emblem(colour: str) -> str:
    return moved(_EMBLEMS[colour].format(theme.EMBLEM_COLOURS[colour]), 0, 0, 0.8)


@cache
def square(colour: str, number: int, shift: int = 0) -> str:
    """One square of a square tile. A `shift` moves a rainbow's colours along."""
    # The tile's corner is round.
    corner = [turned(point, 90 * number) for point in _ROUNDED_SQUARE]
    if colour == RAINBOW:
        return _bands(corner, 45, 0.6, shift) + sparkle(0.2)
    return f'<path d="{path(corner)}Z" fill="{theme.SQUARE_COLOURS[colour]}"/>{_emblem(colour)}'


@cache
def _square_face(face: str) -> str:
    """Only its rim is in ink, so that a tile reads as one thing."""
    markup = "".join(moved(square(face[n], n), *at) for n, at in enumerate(SQUARE.anchors))
    for number in range(len(face)):
        same = face[number] == face[(number + 1) % len(face)]
        pen = f'"{theme.SQUARE_COLOURS[face[number]]}"' if same else f'"{theme.INK}" opacity=".2"'
        seam = path([(0, 0), turned((0, -1), 90 * number)])
        markup += f'<path d="{seam}" stroke={pen} stroke-width=".025"/>'
    return markup + _bevel(SQUARE) + outline(SQUARE, _SQUARE_RIM)


@cache
def _bevel(geometry: TileGeometry) -> str:
    """Light along the edges that face up and to the left, and shade along the others."""
    rim = [(0.935 * x, 0.935 * y) for x, y in geometry.rim]
    edges = list(zip(rim, rim[1:] + rim[:1], strict=True))
    markup = ""
    for lit, colour, opacity in ((True, theme.PAPER, 0.42), (False, theme.INK, 0.2)):
        lines = "".join(
            path((a, b)) for a, b in edges if (a[0] + b[0] + 1.2 * (a[1] + b[1]) < 0) == lit
        )
        markup += f'<path d="{lines}" stroke="{colour}" stroke-width=".07" opacity="{opacity}"/>'
    return markup


@cache
def top(geometry: TileGeometry, face: str, turn: int = 0, depth: int = 0) -> str:
    """A tile's face, darker for each level of `depth` below the highest tile."""
    markup = hex_face(face, 120 * turn) if geometry is HEX else _square_face(face)
    share = _DEEPENED[min(depth, len(_DEEPENED) - 1)]
    for colour, deep in theme.LOW_LEVEL.items():
        markup = markup.replace(colour, mix(colour, deep, share))
    return markup


@cache
def hex_rainbow(number: int, degrees: float, shift: int = 0) -> str:
    """A hex tile's rainbow field, with the tile's lines over it."""
    if number in (0, 3):
        field = _bows(shift)
    else:
        field = _bands(HEX.fields[1], 20, 0.86, shift) + moved(sparkle(0.15), -0.55, -0.3)
    return f'<g transform="rotate({degrees + 180 * (number > 1)})">{field}{_HEX_LINES}</g>'


@cache
def hex_face(face: str, degrees: float) -> str:
    """Grown by a little, so that no hairline shows between neighbours."""
    markup = tile_art.face_markup(degrees)
    rainbow = hex_rainbow(face.index(RAINBOW), degrees) if RAINBOW in face else ""
    return moved(markup + rainbow, 0, 0, _OVERLAP_SCALE) + outline(HEX, _HEX_SEAM)


@cache
def shimmer(geometry: TileGeometry, number: int, turn: int) -> str:
    """A rainbow field with its colours moved along, to be faded in over the usual one."""
    if geometry is HEX:
        return moved(hex_rainbow(number, 120 * turn, 1), 0, 0, _OVERLAP_SCALE)
    return _bands([(0.88 * x, 0.88 * y) for x, y in SQUARE.spot_rim], 45, 0.6, 1) + sparkle(0.2)


@cache
def wash(
    geometry: TileGeometry, numbers: tuple[int, ...], turn: int, colour: str, opacity: float
) -> str:
    shapes = "".join(f"{path(geometry.fields[number])}Z" for number in numbers)
    style = f'fill="{colour}" opacity="{opacity}"'
    return f'<path d="{shapes}" transform="rotate({120 * turn})" {style}/>'


@cache
def brink(neighbours: tuple[Point, ...]) -> str:
    """A hex tile's edges towards some neighbours, in ink, with light just inside."""
    edges = [
        (turned((x / ROOT3, y / ROOT3), -30), turned((x / ROOT3, y / ROOT3), 30))
        for x, y in neighbours
    ]
    line = f'<path d="{"".join(map(path, edges))}" {_ROUND} stroke="{{}}" stroke-width="{{}}"/>'
    light = f'<g transform="scale(.935)" opacity=".5">{line.format(theme.PAPER, 0.06)}</g>'
    return light + line.format(theme.INK, 0.065)


def _right_of(polygon: Sequence[Point], line: float) -> Iterator[Point]:
    """The part of a polygon to the right of an upright line."""
    for (x, y), (to_x, to_y) in zip(polygon, [*polygon[1:], polygon[0]], strict=True):
        if x >= line:
            yield x, y
        if min(x, to_x) < line < max(x, to_x):
            yield line, y + (to_y - y) * (line - x) / (to_x - x)


def outline(geometry: TileGeometry, style: str, drop: float = 0, grow: float = 1) -> str:
    return moved(f'<path d="{path(geometry.rim)}Z" {style} {_ROUND}/>', 0, drop, grow)


@cache
def side(geometry: TileGeometry, depth: float = RISE) -> str:
    """The slab under a face. Each one in a pile shows as a pale band."""
    ink = f'fill="{theme.INK}" stroke="{theme.INK}" stroke-width=".08"'
    markup = outline(geometry, ink, depth - 0.01) + outline(geometry, ink)
    for (x, y), (to_x, to_y) in zip(geometry.rim, geometry.rim[1:] + geometry.rim[:1], strict=True):
        if to_x < x - 0.02:  # clockwise, the edges that face the player run to the left
            fill = mix(theme.TILE_SIDE, theme.TILE_SIDE_SHADE, 0.8 if x + to_x > 0.1 else 0.25)
            head, foot = 0.04, depth - 0.025
            band = path([(x, y + head), (to_x, to_y + head), (to_x, to_y + foot), (x, y + foot)])
            markup += f'<path d="{band}Z" fill="{fill}" stroke="{fill}" stroke-width=".01"/>'
    return markup


@cache
def shadow(geometry: TileGeometry, height: int = 1) -> str:
    """Soft, though SDL cannot blur: a few faint shapes of growing size."""
    colour, opacity = (theme.TOWER_SHADOW, 0.11) if height > 1 else (theme.BLACK, 0.06)
    style = f'fill="{colour}" opacity="{opacity}"'
    rings = "".join(outline(geometry, style, grow=1.02 + 0.045 * step) for step in range(6))
    return moved(rings, 0.1, thickness(height) * (1.15 if height > 1 else 0.7))


@cache
def loose(geometry: TileGeometry, face: str, turn: int = 0) -> str:
    """A tile on its own, with its side."""
    return side(geometry) + top(geometry, face, turn)


@cache
def height_badge(height: int) -> str:
    digits = str(height)
    row = "".join(
        moved(f'<path d="{_DIGITS[int(digit)]}"/>', 3.6 * (n - (len(digits) - 1) / 2), 0)
        for n, digit in enumerate(digits)
    )
    style = f'fill="none" stroke="{theme.PAPER}" stroke-width="1.05" {_ROUND}'
    digits_scale = 0.05 / len(digits) ** 0.7
    return f'<circle r=".19" fill="{theme.INK}"/><g {style}>{moved(row, 0, 0, digits_scale)}</g>'
