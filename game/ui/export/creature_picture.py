"""Dressed creatures on their tiles, as a thumbnail, a PNG or an SVG."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from xml.sax.saxutils import escape

import pygame

from game.engine.graphics.svg import ViewBox, document, in_bands, rasterise
from game.rules.picture import Picture
from game.ui import theme
from game.ui.creatures.costume import DressedCreature
from game.ui.export.png import png_bytes
from game.ui.export.position_picture import board_bounds, board_markup
from game.ui.layout import Size
from game.ui.tiles import tile_art
from game.ui.tiles.outlines import Bounds
from game.ui.typefaces import EM, outline

_EDGE_PIXELS = 120
_MOST_PIXELS = 1920
_TILE_FADE = 0.62
_HALO = f'fill="none" stroke="{theme.PAPER}" stroke-width=".34" stroke-linejoin="round"'
# The height of the name's band, as a share of the picture's longer side.
_CAPTION_SHARE = 0.12
_LONGEST_LINE = 80


@dataclass(frozen=True)
class CreaturePicture:
    """Under creatures the tiles fade. Without any, they show as they are."""

    picture: Picture
    creatures: Sequence[DressedCreature]

    @cached_property
    def bounds(self) -> Bounds:
        boxes = [board_bounds(self.picture.board, self.picture.angle), *self._costume_bounds]
        return Bounds.around(corner for box in boxes for corner in (box[:2], box[2:]))

    @cached_property
    def _costume_bounds(self) -> list[Bounds]:
        return [costume_bounds(creature) for creature in self.creatures]

    def render(self, edge: float) -> pygame.Surface:
        """On a transparent background. It uses no text, so a thread may call it."""
        box = self.bounds
        size = max(1, round(box.width * edge)), max(1, round(box.height * edge))
        return in_bands((box.left, box.top, box.width, box.height), size, self._band)

    def png(self, name: str) -> bytes:
        """It is drawn a band at a time, so that only the finished picture takes much memory."""
        box, edge = self._framed(name)
        size = max(1, round(box.width * edge)), max(1, round(box.height * edge))
        caption = self._caption(name, size, edge)

        def band(view: ViewBox, size: Size) -> pygame.Surface:
            image = pygame.Surface(size)
            image.fill(theme.BACKGROUND_MIDDLE)
            scene = box.left + view[0] / edge, box.top + view[1] / edge
            image.blit(self._band((*scene, size[0] / edge, size[1] / edge), size))
            image.blit(rasterise(caption, view, size))
            return image

        return png_bytes(in_bands((0, 0, *size), size, band))

    def svg(self, name: str) -> bytes:
        box, edge = self._framed(name)
        width, height = max(1, round(box.width * edge)), max(1, round(box.height * edge))
        faded = f'<g opacity="{1 - _TILE_FADE if self.creatures else 1:.2f}">{self._tiles()}</g>'
        markup = (
            f"<title>{escape(one_line(name))}</title>"
            f'<rect width="{width}" height="{height}" fill="{theme.BACKGROUND_MIDDLE}"/>'
            f'<g transform="scale({edge:.5f}) translate({-box.left:.4f} {-box.top:.4f})">'
            f"{faded}{self._halos()}{creatures_markup(self.creatures)}</g>"
            f"{self._caption(name, (width, height), edge)}"
        )
        return document(markup, (0, 0, width, height), (width, height)).encode()

    def fitting(self, size: Size) -> float:
        return min(size[0] / self.bounds.width, size[1] / self.bounds.height)

    def _framed(self, name: str) -> tuple[Bounds, float]:
        """The bounds with room for a name, and the pixels to an edge."""
        box = self.bounds
        band = _CAPTION_SHARE * max(box.width, box.height) * bool(one_line(name))
        box = box._replace(bottom=box.bottom + band)
        return box, min(_EDGE_PIXELS, _MOST_PIXELS / max(box.width, box.height))

    def _caption(self, name: str, size: Size, edge: float) -> str:
        (width, height), band = size, size[1] - self.bounds.height * edge
        return text_markup(name, (width / 2, height - band * 0.4), band * 0.6, width * 0.9)

    def _band(self, view: ViewBox, size: Size) -> pygame.Surface:
        image, (left, top), edge = self._background(view, size), view[:2], size[0] / view[2]
        for creature, box in zip(self.creatures, self._costume_bounds, strict=True):
            corner = (box.left - left) * edge, (box.top - top) * edge
            part = pygame.Rect(corner, (box.width * edge + 2, box.height * edge + 2))
            if part := part.clip(image.get_rect()):
                start = left + part.x / edge, top + part.y / edge
                image.blit(creature.cutout(start, edge, part.size), part)
        return image

    def _background(self, view: ViewBox, size: Size) -> pygame.Surface:
        image = rasterise(self._tiles(), view, size)
        if self.creatures:
            image = tile_art.faded(image, _TILE_FADE)
            image.blit(rasterise(self._halos(), view, size))
        return image

    def _tiles(self) -> str:
        return board_markup(self.picture.board, self.picture.angle)

    def _halos(self) -> str:
        return "".join(f'<path d="{creature.outline}" {_HALO}/>' for creature in self.creatures)


def costume_bounds(creature: DressedCreature) -> Bounds:
    """The bounds of a creature with all that sticks out from it, and a small margin."""
    edge = min(8, 200 / max(creature.bounds.width, creature.bounds.height, 1))
    image, (x, y) = creature.render(edge)
    corners = (-x / edge, -y / edge), ((image.width - x) / edge, (image.height - y) / edge)
    return Bounds.around(corners, 0.3)


def creatures_markup(creatures: Sequence[DressedCreature]) -> str:
    """Each clip path is named after its outline, so that several pictures can share a page."""
    return "".join(
        c.markup(f"body-{sha256(c.outline.encode()).hexdigest()[:12]}") for c in creatures
    )


def one_line(text: str) -> str:
    """Typed text without what XML or a font cannot hold."""
    return " ".join("".join(c if c.isprintable() else " " for c in text[:_LONGEST_LINE]).split())


def text_markup(
    text: str, at: tuple[float, float], size: float, width: float, colour: str = theme.INK
) -> str:
    """A centred line, made smaller if it would be wider than `width`.

    It is drawn as outlines, since the viewer may lack the typefaces. Invisible text lies over them,
    to be searched, copied and read aloud.
    """
    text = one_line(text)
    drawn = outline(text)
    scale = min(size / EM, width / max(drawn.width, 1))
    x, y, length = *at, drawn.width * scale
    return text and (
        f'<g transform="translate({x - length / 2:.2f} {y:.2f}) scale({scale:.6f})">'
        f"{drawn.markup(colour)}</g>"
        f'<text x="{x:.2f}" y="{y:.2f}" font-size="{scale * EM:.2f}" textLength="{length:.2f}"'
        f' text-anchor="middle" fill-opacity="0">{escape(text)}</text>'
    )
