"""Which typeface draws which letter, and text in any script as SVG outlines.

Fredoka One has only the letters of western Europe. HarfBuzz draws the others, because SDL can
neither tell which letters a font has nor set the weight of a variable font.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

import pygame
import uharfbuzz as hb

# Lengths are in thousandths of the text's size. A line has Fredoka One's height.
EM, ASCENT, DESCENT = 1000, 974, 236


class Typeface(NamedTuple):
    """`rounding` is the width of a line round each letter, which softens square corners."""

    font: hb.Font
    rounding: int = 0

    def has(self, letter: str) -> bool:
        """Whether it has an outline for the letter. A font of coloured pictures has none."""
        glyph = self.font.get_nominal_glyph(ord(letter))
        return bool(glyph and _glyph_path(self.font, glyph))


class PackagedFont(NamedTuple):
    package: str
    file: str
    weight: int
    rounding: int = 0

    @property
    def path(self) -> Path:
        spec = find_spec(self.package)
        if not spec or not spec.origin:
            raise ModuleNotFoundError(f"the package {self.package.replace('_', '-')} is missing")
        return Path(spec.origin).parent / "files" / self.file


FREDOKA = PackagedFont("font_fredoka_one", "FredokaOne-Regular.ttf", 400)
# In order of preference. Nunito looks most like Fredoka One, and Noto Sans has Greek and the rest.
PACKAGED = (
    FREDOKA,
    PackagedFont("fontpkg_nunito", "Nunito[wght].ttf", 900),
    PackagedFont("fontpkg_noto_sans", "NotoSans[wdth,wght].ttf", 680, rounding=32),
)
_SYSTEM_WEIGHT = 700


class Outline(NamedTuple):
    """One line of text that starts at 0, 0 on its baseline. It is drawn in the colour given."""

    width: float
    shapes: str

    def markup(self, colour: str) -> str:
        return f'<g fill="{colour}" stroke="{colour}" stroke-linejoin="round">{self.shapes}</g>'


def in_fredoka(text: str) -> bool:
    return all(map(_load(FREDOKA).font.get_nominal_glyph, map(ord, text)))


def outline(text: str) -> Outline:
    left, shapes = 0.0, []
    for typeface, part in _runs(text):
        run = _shape(typeface, part)
        stroke = f'stroke-width="{typeface.rounding}"' if typeface.rounding else 'stroke="none"'
        place = f"translate({left:.0f} 0) scale({run.scale:.3f} {-run.scale:.3f})"
        shapes.append(f'<g transform="{place}" {stroke}>')
        shapes += (
            f'<path transform="translate({x} {y})" d="{path}"/>'
            for glyph, x, y in run.glyphs
            if (path := _glyph_path(typeface.font, glyph))
        )
        shapes.append("</g>")
        left += run.width
    return Outline(left, "".join(shapes))


def width(text: str) -> float:
    return sum(_shape(typeface, part).width for typeface, part in _runs(text))


class _Run(NamedTuple):
    glyphs: list[tuple[int, int, int]]
    scale: float
    width: float


@lru_cache(maxsize=256)
def _shape(typeface: Typeface, text: str) -> _Run:
    """Place the glyphs. A run whose accents would reach out of the line is made smaller."""
    buffer = hb.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    hb.shape(typeface.font, buffer)
    glyphs, rim = [], typeface.rounding // 2
    left, right, reach = rim, 0, 1.0
    for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        x, y = left + place.x_offset, place.y_offset
        if box := typeface.font.get_glyph_extents(info.codepoint):
            top = y + box.y_bearing
            reach = max(reach, (top + rim) / ASCENT, (rim - top - box.height) / DESCENT)
            right = max(right, x + box.x_bearing + box.width + rim)
        glyphs.append((info.codepoint, x, y))
        left += place.x_advance + (rim if place.x_advance else 0)
    scale = 1 / min(reach, 1.25)
    return _Run(glyphs, scale, max(left, right) * scale)


def _runs(text: str) -> Iterator[tuple[Typeface, str]]:
    """Stretches in one typeface. Words that share one stay together, to keep their direction."""
    parts = re.findall("[^ ]+| +", unicodedata.normalize("NFC", text))
    pieces = [piece for part in parts for piece in _pieces(part)]
    for index in range(1, len(pieces) - 1):
        if pieces[index][1].isspace() and pieces[index - 1][0] is pieces[index + 1][0]:
            pieces[index] = pieces[index - 1][0], pieces[index][1]
    for typeface, run in groupby(pieces, itemgetter(0)):
        yield typeface, "".join(piece for _, piece in run)


def _pieces(word: str) -> list[tuple[Typeface, str]]:
    """A word keeps to one typeface if it can. Otherwise an accent stays with its letter."""
    for typeface in map(_load, PACKAGED):
        if word.isspace() or all(map(typeface.has, word)):
            return [(typeface, word)]
    pieces: list[tuple[Typeface, str]] = []
    for letter in word:
        joins = pieces and unicodedata.category(letter).startswith("M")
        pieces.append((pieces[-1][0] if joins else _typeface_of(letter), letter))
    return pieces


@lru_cache(maxsize=2048)
def _typeface_of(letter: str) -> Typeface:
    """For a letter that no font has it is Noto Sans, which draws a box."""
    for typeface in map(_load, PACKAGED):
        if typeface.has(letter):
            return typeface
    return next((found for found in _system_typefaces() if found.has(letter)), typeface)


@cache
def _load(packaged: PackagedFont) -> Typeface:
    return _typeface(hb.Blob(packaged.path.read_bytes()), packaged.weight, packaged.rounding)


@cache
def _system_typefaces() -> list[Typeface]:
    """Those without serifs come first. A file that cannot be opened is left out."""
    found = []
    for name in sorted(pygame.font.get_fonts(), key=lambda name: ("sans" not in name, name)):
        if path := pygame.font.match_font(name, bold=True):
            with suppress(hb.HarfBuzzError):
                found.append(_typeface(hb.Blob.from_file_path(path), _SYSTEM_WEIGHT))
    return found


def _typeface(file: hb.Blob, weight: int, rounding: int = 0) -> Typeface:
    font = hb.Font(hb.Face(file))
    font.scale = EM, EM
    font.set_variations({"wght": weight})
    return Typeface(font, rounding)


@lru_cache(maxsize=1024)
def _glyph_path(font: hb.Font, glyph: int) -> str:
    from fontTools.pens.svgPathPen import SVGPathPen  # slow to import, and seldom needed

    pen = SVGPathPen(None, ntos="{:.0f}".format)
    font.draw_glyph_with_pen(glyph, pen)
    return str(pen.getCommands())
