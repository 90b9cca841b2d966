"""Dresses a creature: colours, patterns and a face, on the true outline of its figures.

A costume is an SVG in units of one tile edge, drawn on the creature as it stands upright. Its
groups, from back to front, are all optional:

- `<g id="behind">`: fins, feelers and curls that stick out from under the body;
- `<g id="body" fill="…">`: empty, since the body's shape comes from the tiles;
- `<g id="coat">`: patterns, which are cut off at the outline;
- `<g id="front">`: the face, and whatever else lies over the ink line;
- `<g id="eyes">`: one `<circle>` for each eye that blinks, filled with the colour of its lid.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple
from xml.etree import ElementTree

import pygame

from game.engine.graphics.svg import ViewBox, in_bands, rasterise
from game.rules.figures import Figure, figures
from game.rules.grid import Point
from game.rules.picture import Picture
from game.ui.tiles.outlines import Bounds, border_path, border_points

INK = "#14254b"
LINE = 0.09
# How far a costume may stick out from the body, unless it says otherwise.
REACH = 1.6


class Eye(NamedTuple):
    x: float
    y: float
    radius: float
    lid: str
    ball: str = "#ffffff"

    def markup(self, *, shut: bool = False) -> str:
        x, y, r = self.x, self.y, self.radius
        ink = f'stroke="{INK}" stroke-width="{min(0.07, r / 4):.3f}" stroke-linecap="round"'
        ball = f'<circle cx="{x}" cy="{y}" r="{r}" fill="{self.lid if shut else self.ball}" {ink}/>'
        if shut:
            lash = f"M{x - r * 0.6} {y}q{r * 0.6} {r * 0.7} {r * 1.2} 0"
            return f'{ball}<path d="{lash}" fill="none" {ink}/>'
        return ball + self.pupil_markup()

    def pupil_markup(self) -> str:
        x, y, r = self.x, self.y + 0.1 * self.radius, self.radius
        return (
            f'<circle cx="{x}" cy="{y}" r="{r * 0.56}" fill="{INK}"/>'
            f'<circle cx="{x + r * 0.2}" cy="{y - r * 0.22}" r="{r * 0.19}" fill="#ffffff"/>'
        )


class Layers:
    """The outermost elements of an SVG, by their id or else their tag."""

    def __init__(self, svg: str) -> None:
        root = ElementTree.fromstring(svg)
        for element in root.iter():
            element.tag = element.tag.rpartition("}")[2]
        self.parts = {part.get("id", part.tag): part for part in root}

    def markup(self, name: str) -> str:
        return ElementTree.tostring(self.parts[name], "unicode") if name in self.parts else ""

    @property
    def eyes(self) -> tuple[Eye, ...]:
        circles = (circle.attrib for circle in self.parts.get("eyes", ()))
        return tuple(Eye(float(c["cx"]), float(c["cy"]), float(c["r"]), c["fill"]) for c in circles)


@dataclass(frozen=True)
class Costume:
    """The layers of a costume, as SVG markup. With only a fill, it is the bare shape."""

    fill: str
    defs: str = ""
    behind: str = ""
    coat: str = ""
    front: str = ""
    eyes: tuple[Eye, ...] = ()
    reach: float = REACH

    @staticmethod
    def parse(svg: str) -> Costume:
        layers = Layers(svg)
        return Costume(
            fill=layers.parts["body"].attrib["fill"] if "body" in layers.parts else "none",
            defs=layers.markup("defs"),
            behind=layers.markup("behind"),
            coat=layers.markup("coat"),
            front=layers.markup("front"),
            eyes=layers.eyes,
        )


@dataclass(frozen=True, eq=False)
class DressedCreature:
    """Figures in a costume, on a board turned by `angle`. Two are equal if they look the same."""

    figures: tuple[Figure, ...]
    angle: float
    costume: Costume
    key: str = ""  # of a shipped creature
    robot: bool = False

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, DressedCreature):
            return NotImplemented
        return self.outline == other.outline and self.costume == other.costume

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Every frame looks its pictures up by it."""
        return hash((self.outline, self.costume))

    @staticmethod
    def of(picture: Picture, costume: Costume, key: str = "") -> DressedCreature:
        """Dress a picture's outermost figures. Those inside them show as openings."""
        found = figures(picture.board)
        outermost = (f for f in found if not any(other.contains(f) for other in found))
        return DressedCreature(tuple(outermost), picture.angle, costume, key)

    @cached_property
    def outline(self) -> str:
        return " ".join(border_path(b, self.angle) for f in self.figures for b in f.borders)

    @cached_property
    def bounds(self) -> Bounds:
        """The extent of the body alone."""
        rim = [p for figure in self.figures for p in border_points(figure.borders[0], self.angle)]
        return Bounds.around(rim or [(0, 0)])

    def rims(self) -> list[list[Point]]:
        """Points along the outer lines, close enough to light them up."""
        return [border_points(figure.borders[0], self.angle, 5) for figure in self.figures]

    def markup(self, clip_id: str = "body") -> str:
        """The whole creature, for viewers that know `clipPath`."""
        clip = f'<clipPath id="{clip_id}"><path d="{self.outline}" clip-rule="evenodd"/></clipPath>'
        coat = f'<g clip-path="url(#{clip_id})">{self.costume.coat}</g>'
        return self.costume.defs + clip + self._under() + coat + self._over(blink=False)

    def render(self, scale: float, *, blink: bool = False) -> tuple[pygame.Surface, Point]:
        """The creature at `scale` pixels to an edge, and the pixel at which the origin lies."""
        reach = self.costume.reach
        left, top = self.bounds.left - reach, self.bounds.top - reach
        size = (
            math.ceil((self.bounds.width + 2 * reach) * scale),
            math.ceil((self.bounds.height + 2 * reach) * scale),
        )

        image = self.cutout((left, top), scale, size, blink=blink)
        used = image.get_bounding_rect()
        return image.subsurface(used).copy(), (-left * scale - used.x, -top * scale - used.y)

    def fitted(self, side: int, *, blink: bool = False) -> pygame.Surface:
        """The creature, as large as fits a square of `side` pixels."""
        # Only a drawing shows how far the costume sticks out.
        trial_scale = 20
        trial, _ = self.render(trial_scale)
        return self.render(trial_scale * side / max(trial.size), blink=blink)[0]

    def cutout(
        self, corner: Point, scale: float, size: tuple[int, int], *, blink: bool = False
    ) -> pygame.Surface:
        """The part of the creature that a picture shows from its top left `corner`."""
        view = *corner, size[0] / scale, size[1] / scale
        return in_bands(view, size, partial(self._layered, blink=blink))

    def _layered(self, view: ViewBox, size: tuple[int, int], *, blink: bool) -> pygame.Surface:
        def layer(markup: str) -> pygame.Surface:
            return rasterise(self.costume.defs + markup, view, size)

        image = layer(self._under())
        if self.costume.coat:
            coat = layer(self.costume.coat)
            coat.blit(layer(self._body("#ffffff")), special_flags=pygame.BLEND_RGBA_MULT)
            image.blit(coat)
        image.blit(layer(self._over(blink=blink)))
        return image

    def _body(self, fill: str) -> str:
        return f'<path d="{self.outline}" fill="{fill}" fill-rule="evenodd"/>'

    def _under(self) -> str:
        return self.costume.behind + self._body(self.costume.fill)

    def _over(self, *, blink: bool) -> str:
        line = f'<path d="{self.outline}" fill="none" stroke="{INK}" stroke-width="{LINE}"/>'
        return line + self.costume.front + "".join(e.markup(shut=blink) for e in self.costume.eyes)
