"""Faint textures for the ground and the land, as SVG markup in pixels at 1080p."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from random import Random

from pygame import Rect

from game.ui import theme

Pattern = Callable[[Rect, Random], str]


def spots(area: Rect, step: int, rng: Random) -> Iterator[tuple[int, int]]:
    """One point at random in each square of a grid, so that they neither line up nor crowd."""
    for top in range(area.top, area.bottom, step):
        for left in range(area.left, area.right, step):
            spot = left + rng.randrange(step * 3 // 4), top + rng.randrange(step * 3 // 4)
            if area.collidepoint(spot):
                yield spot


def stroke(path: str, colour: str, width: float, opacity: float = 1, cap: str = "round") -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" '
        f'opacity="{opacity}" stroke-linecap="{cap}" stroke-linejoin="round"/>'
    )


def plain(area: Rect, rng: Random) -> str:
    return ""


def ripples(area: Rect, rng: Random) -> str:
    waves = _strewn("q18 9 36 0t36 0m-52 16q14 7 28 0", area, 210, rng)
    return stroke(waves, theme.SKY, 3, 0.07)


def blades(area: Rect, rng: Random) -> str:
    return stroke(_strewn("l-7-13m14 13v-19m7 19 7-13", area, 150, rng), theme.WHITE, 3, 0.05)


def pebbles(area: Rect, rng: Random) -> str:
    return stroke(_strewn("h9m16 12h2", area, 150, rng), theme.WHITE, 8, 0.045)


def stars(area: Rect, rng: Random) -> str:
    small, large = (_strewn("h1", area, step, rng) for step in (130, 290))
    return stroke(small, theme.WHITE, 3, 0.14) + stroke(large, theme.WHITE, 4, 0.17)


def chalk_dust(area: Rect, rng: Random) -> str:
    wipes = _strewn("q70-50 170-40l-150 70q80-30 160-26", area.inflate(-240, -60), 380, rng)
    return stroke(wipes, theme.WHITE, 54, 0.016)


def checks(area: Rect, rng: Random) -> str:
    return "".join(stroke(lines, theme.WHITE, 60, 0.03, "butt") for lines in _lines(area, 120))


def gingham(area: Rect, rng: Random) -> str:
    """A picnic cloth: pale bands that are paler where they cross, and a stitched hem."""
    bands = "".join(stroke(way, theme.CLOTH_BAND, 48, 0.15, "butt") for way in _lines(area, 96))
    hem = area.inflate(-56, -56)
    stitches = stroke(f"M{hem.x} {hem.y}h{hem.w}v{hem.h}h{-hem.w}Z", theme.CREAM, 4, 0.8)
    return f'{bands}<g stroke-dasharray="16 14">{stitches}</g>'


def grid(area: Rect, rng: Random) -> str:
    return stroke("".join(_lines(area, 60)), theme.SKY, 2, 0.055, "butt")


def planks(area: Rect, rng: Random) -> str:
    rows = range(area.top, area.bottom, 135)
    joints = "".join(f"M{area.left} {y}H{area.right}" for y in rows)
    grain = _strewn("q50-8 100 0t90 0m-150 14q40-6 90 0", area.inflate(200, 0), 120, rng)
    return _grooves(joints) + stroke(grain, theme.INK, 2, 0.1)


def bricks(area: Rect, rng: Random) -> str:
    joints = ""
    for row, y in enumerate(range(area.top, area.bottom, 72)):
        joints += f"M{area.left} {y}H{area.right}"
        joints += "".join(f"M{x} {y}v72" for x in range(row % 2 * 66, area.right, 132))
    return _grooves(joints)


def _grooves(path: str) -> str:
    lip = stroke(path, theme.WHITE, 3, 0.12)
    return f'<g transform="translate(1 4)">{lip}</g>' + stroke(path, theme.INK, 4, 0.3)


def _strewn(shape: str, area: Rect, step: int, rng: Random) -> str:
    return "".join(f"M{x} {y}{shape}" for x, y in spots(area.inflate(-120, -40), step, rng))


def _lines(area: Rect, step: int) -> tuple[str, str]:
    """Upright lines and level ones, centred in the area."""
    xs = range(area.left + (area.width % step + step) // 2, area.right - step // 4, step)
    ys = range(area.top + (area.height % step + step) // 2, area.bottom - step // 4, step)
    return (
        "".join(f"M{x} {area.top}V{area.bottom}" for x in xs),
        "".join(f"M{area.left} {y}H{area.right}" for y in ys),
    )
