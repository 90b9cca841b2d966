"""Text, in any script, made to fit its place."""

from __future__ import annotations

from functools import lru_cache
from math import ceil
from typing import NamedTuple

import pygame

from game.engine.graphics.sprites import Sprite
from game.engine.graphics.svg import rasterise
from game.ui import typefaces
from game.ui.layout import Size

_LINE_HEIGHT = 1.2
_MAX_CHARACTERS = 600


class TextLayout(NamedTuple):
    """Text broken into lines at a size. It is not `whole` if its end had to be cut off."""

    lines: tuple[str, ...]
    size: int
    whole: bool


class Font:
    """Measures and draws one line at one size: by SDL if Fredoka One has all its letters."""

    def __init__(self, size: int) -> None:
        pygame.font.init()
        self._fredoka = pygame.Font(typefaces.FREDOKA.path, size)
        self._scale = size / typefaces.EM

    def size(self, line: str) -> Size:
        if typefaces.in_fredoka(line):
            return self._fredoka.size(line)
        return ceil(typefaces.width(line) * self._scale), self._fredoka.size(" ")[1]

    def render(self, line: str, colour: str) -> pygame.Surface:
        if typefaces.in_fredoka(line):
            return self._fredoka.render(line if self.size(line)[0] else " ", True, colour)
        (width, height), scale = self.size(line), self._scale
        view = 0, -self._fredoka.get_ascent() / scale, max(1, width) / scale, height / scale
        return rasterise(typefaces.outline(line).markup(colour), view, (width, height))


font = lru_cache(maxsize=24)(Font)


@lru_cache(maxsize=512)
def fit_text(text: str, room: Size, size: int, min_size: int) -> TextLayout:
    """Wrap text into its room, shrinking it down to `min_size`, and then truncate it."""
    text = "".join(c if c.isprintable() or c == "\n" else " " for c in text[:_MAX_CHARACTERS])
    min_size = max(1, min(min_size, size))
    while True:
        lines = _wrap(text, font(size), room[0])
        max_lines = max(1, int(room[1] / (size * _LINE_HEIGHT) + 0.1))
        too_tall = size * _LINE_HEIGHT > room[1] * 1.15
        if len(lines) <= max_lines and all(font(size).size(line)[0] <= room[0] for line in lines):
            if not too_tall or size == min_size:
                return TextLayout(tuple(_balanced(text, font(size), lines)), size, True)
        elif size == min_size:
            lines[max_lines - 1 :] = (
                [" ".join(lines[max_lines - 1 :])] if len(lines) >= max_lines else []
            )
            return TextLayout(
                tuple(_truncated(line, font(size), room[0]) for line in lines), size, False
            )
        size = max(min_size, int(size * 0.92))


@Sprite
def render_text(layout: TextLayout, colour: str, align: str = "center") -> pygame.Surface:
    face = font(layout.size)
    lines = [face.render(line, colour) for line in layout.lines]
    step = round(layout.size * _LINE_HEIGHT)
    size = max(line.width for line in lines), step * (len(lines) - 1) + lines[0].height
    image = pygame.Surface(size, pygame.SRCALPHA)
    for index, line in enumerate(lines):
        left = {"left": 0, "center": (size[0] - line.width) // 2, "right": size[0] - line.width}
        image.blit(line, (left[align], index * step))
    return image


def word(text: str, size: int, colour: str) -> pygame.Surface:
    """A short text of the game's own, such as a number, on one line."""
    return render_text(TextLayout((text,), max(1, size), True), colour)


@Sprite
def outlined(text: str, size: int, colour: str, rim: str) -> pygame.Surface:
    """A short text with a rim, which stands out on any background."""
    face, back = (font(max(1, size)).render(text, shade) for shade in (colour, rim))
    width = max(1, round(size / 13))
    image = pygame.Surface((face.width + 2 * width, face.height + 3 * width), pygame.SRCALPHA)
    for drop in (0, width):
        for degrees in range(0, 360, 24):
            image.blit(back, pygame.Vector2(width, 0).rotate(degrees) + (width, width + drop))  # noqa: RUF005
    image.blit(face, (width, width))
    return image


def path_lines(path: str, face: Font, width: int, max_lines: int) -> list[str]:
    """Break a path after its separators, or anywhere in a long part. Its end always shows."""
    lines = [""]
    for letter in (c if c.isprintable() else " " for c in path):
        line = lines[-1] + letter
        lines[-1] = line
        if face.size(line)[0] > width:
            cut = max(line.rfind("/", 0, -1), line.rfind("\\", 0, -1)) + 1
            cut = cut if cut > len(line) / 2 else len(line) - 1
            lines[-1:] = line[:cut], line[cut:]
    return lines if len(lines) <= max_lines else [lines[0], "…", *lines[2 - max(3, max_lines) :]]


def _wrap(text: str, face: Font, width: int) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        first, *rest = paragraph.split(" ")
        lines.append(first)
        for part in rest:
            if face.size(f"{lines[-1]} {part}")[0] <= width:
                lines[-1] += f" {part}"
            else:
                lines.append(part)
    return lines


def _balanced(text: str, face: Font, lines: list[str]) -> list[str]:
    """As many lines, but about equally long, so that no word is left on its own."""
    if len(lines) == 1 or "\n" in text:
        return lines
    widest = max(face.size(line)[0] for line in lines)
    narrower = (_wrap(text, face, widest * tenths // 10) for tenths in (6, 7, 8, 9))
    return next((wrapped for wrapped in narrower if len(wrapped) == len(lines)), lines)


def _truncated(line: str, face: Font, width: int) -> str:
    if face.size(line)[0] <= width:
        return line
    line = line[: width // 4]
    while line and face.size(line + "…")[0] > width:
        line = line[:-1]
    return line + "…"
