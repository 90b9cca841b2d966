"""The Workshop's colours, and patterns that are built from a figure's own corners and borders.

No pattern crosses its figure's outline, so figures that lie side by side need no clipping.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.rules.figures import Edge, Figure, joined
from game.rules.grid import Corner, Point, Tile
from game.rules.outfit import Dye, Paint, Pattern
from game.ui.tiles.outlines import border_path, turned


class Shades(NamedTuple):
    """A colour for the body, those of its markings, and one that goes with it for fins and ears."""

    body: str
    light: str
    dark: str
    pale: str
    accent: str


PALETTE = {
    Dye.RED: Shades("#f4574d", "#ffc2b0", "#c22f3c", "#ffe6dc", "#ffc93c"),
    Dye.ORANGE: Shades("#ff9a45", "#ffe0a6", "#dd5f2a", "#fff0d6", "#35c6c0"),
    Dye.YELLOW: Shades("#ffc93c", "#fff3bd", "#f08c26", "#fff9e0", "#ff7a59"),
    Dye.LIME: Shades("#a9d93f", "#f0fab4", "#5ba83a", "#f7fcdc", "#ff8fbd"),
    Dye.GREEN: Shades("#3bb56e", "#c4f0a6", "#1d8257", "#e8f9d9", "#ffb23e"),
    Dye.TEAL: Shades("#35c6c0", "#c6f6ec", "#17899b", "#e3fbf6", "#ff8a73"),
    Dye.BLUE: Shades("#3f8cf0", "#b9e0ff", "#2458bd", "#e2f2ff", "#ffc93c"),
    Dye.PURPLE: Shades("#a875e6", "#e7d0ff", "#7346bd", "#f4e9ff", "#b6e04e"),
    Dye.PINK: Shades("#ff8fbd", "#ffdeec", "#e04f94", "#ffeef5", "#8a7bf0"),
    Dye.BROWN: Shades("#c08552", "#f6d9ae", "#86532f", "#fbeed8", "#6ed0a0"),
    Dye.GREY: Shades("#8f9bb8", "#dde3f0", "#5a6688", "#f0f3fa", "#ff8fbd"),
    Dye.CREAM: Shades("#fff1d2", "#f5c98a", "#c9955a", "#ffb9a3", "#ff8a73"),
}


class _Body(NamedTuple):
    """A figure to draw on, in board coordinates. `marked` are its corners that are not a face."""

    figure: Figure
    shades: Shades
    marked: list[Corner]
    angle: float


def coat(figure: Figure, paint: Paint, angle: float, clear: Iterable[Point] = ()) -> str:
    """A figure in its paint on a board turned by `angle`, with no marks under `clear` points."""
    shades = PALETTE[paint.dye]
    clear = list(clear)
    marked = [c for c in sorted(figure.corners) if all(math.dist(c.point, p) > 0.6 for p in clear)]
    outline = " ".join(map(border_path, figure.borders))
    return (
        f'<g transform="rotate({angle})">'
        f'<path d="{outline}" fill="{shades.body}" fill-rule="evenodd"/>'
        f"{_PATTERNS[paint.pattern](_Body(figure, shades, marked, angle))}</g>"
    )


def _plain(body: _Body) -> str:
    """Only a gleam on each round end."""
    ends = [corner.point for corner in body.marked if corner in body.figure.legs]
    gleam = "".join(
        f'<path transform="translate({_xy(end)}) rotate({-body.angle})" '
        'd="M-.29 -.08A.3 .3 0 0 1 -.08 -.29"/>'
        for end in ends
    )
    return _strokes(gleam, body.shades.light, 0.09)


def _spots(body: _Body) -> str:
    large = "".join(_disc(corner.point, 0.26) for corner in body.marked)
    small = "".join(_disc(_between(*neck, 0.52), 0.11) for neck in _necks(body.figure))
    return f'<g fill="{body.shades.light}">{large}</g><g fill="{body.shades.dark}">{small}</g>'


def _stripes(body: _Body) -> str:
    """Wedges that reach in from the straight side of every neck, as on a tiger."""
    wedges = []
    for back, throat in _necks(body.figure):
        slant = math.degrees(math.atan2(throat[1] - back[1], throat[0] - back[0]))
        wedges.append(
            f'<path transform="translate({_xy(back)}) rotate({slant:.0f})" d="M0 -.15'
            'Q.42 -.12 .42 0T0 .15ZM0 .3Q.36 .33 .36 .43T0 .56ZM0 -.3Q.36 -.33 .36 -.43T0 -.56Z"/>'
        )
    return f'<g fill="{body.shades.dark}">{"".join(wedges)}</g>'


def _socks(body: _Body) -> str:
    """Every dead end gets a second colour, and the other corners get a button."""
    marks = []
    for corner in body.marked:
        end = len(joined(body.figure.board, corner)) == 1
        marks.append(_disc(corner.point, 0.5 if end else 0.15))
    return f'<g fill="{body.shades.accent}">{"".join(marks)}</g>'


def _stitches(body: _Body) -> str:
    seam = f'<path d="{_inset(body.figure, 0.17)}" stroke-dasharray=".15 .16"/>'
    return _strokes(seam, body.shades.pale, 0.06)


def _glow(body: _Body) -> str:
    core = _inset(body.figure, 0.2)
    return f'<path d="{core}" fill="{body.shades.light}" fill-rule="evenodd"/>'


def _stars(body: _Body) -> str:
    star = "L".join(_xy(turned((0, -0.14 if n % 2 else -0.28), 36 * n)) for n in range(10))
    stars = "".join(
        f'<path transform="translate({_xy(c.point)}) rotate({c.q * 31 + c.r * 17})" d="M{star}Z"/>'
        for c in body.marked
    )
    dust = "".join(_disc(_between(*neck, 0.52), 0.04) for neck in _necks(body.figure))
    pale = body.shades.pale
    pen = f'stroke="{pale}" stroke-width=".06" stroke-linejoin="round"'
    return f'<g fill="{pale}" {pen}>{stars}{dust}</g>'


_PATTERNS: dict[Pattern, Callable[[_Body], str]] = {
    Pattern.PLAIN: _plain,
    Pattern.SPOTS: _spots,
    Pattern.STRIPES: _stripes,
    Pattern.SOCKS: _socks,
    Pattern.STITCHES: _stitches,
    Pattern.GLOW: _glow,
    Pattern.STARS: _stars,
}


def _necks(figure: Figure) -> list[tuple[Point, Point]]:
    """The narrowest line across each straight, from its flat side to its hollow side."""
    necks = []
    for cell in sorted(figure.cells):
        one, other = Tile(cell, figure.board[cell]).straight(figure.colour)
        if one in figure.corners:
            necks.append((cell.centre, _between(one.point, other.point, 0.5)))
    return necks


def _inset(figure: Figure, depth: float) -> str:
    """Path data for the figure's borders, moved inwards by less than a quarter of an edge."""

    def end(edge: Edge) -> str:
        return _xy(_between(edge.inside.point, edge.outside.point, 0.5 - depth))

    steps = []
    for border in figure.borders:
        steps.append(f"M{end(border[-1])}")
        for last, edge in zip((border[-1], *border), border, strict=False):
            if last.inside == edge.inside:
                steps.append(f"A{0.5 - depth:.2f} {0.5 - depth:.2f} 0 0 1 {end(edge)}")
            elif last.outside == edge.outside:
                steps.append(f"A{0.5 + depth:.2f} {0.5 + depth:.2f} 0 0 0 {end(edge)}")
            else:
                steps.append(f"L{end(edge)}")
        steps.append("Z")
    return "".join(steps)


def _strokes(markup: str, colour: str, width: float) -> str:
    pen = f'stroke="{colour}" stroke-width="{width}" stroke-linecap="round"'
    return f'<g fill="none" {pen}>{markup}</g>'


def _disc(centre: Point, radius: float) -> str:
    return f'<circle cx="{centre[0]:.3f}" cy="{centre[1]:.3f}" r="{radius}"/>'


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _xy(point: Point) -> str:
    return f"{point[0]:.3f} {point[1]:.3f}"
