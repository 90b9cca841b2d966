"""A costume as lines to colour in."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from xml.etree import ElementTree

from game.ui import theme
from game.ui.creatures.costume import INK, DressedCreature

# In tile edges.
_THIN = 0.035
_NARROWEST_TO_COLOUR = 0.1
# What is fainter than this is light and shade, which the crayons are for.
_LEAST_OPACITY = 0.6
_INHERITED = "fill", "stroke", "stroke-width"


def line_art(creature: DressedCreature) -> DressedCreature:
    """What is ink stays ink, and each patch of colour becomes white with a line round it."""
    costume = creature.costume
    behind, coat, front = map(_layer, (costume.behind, costume.coat, costume.front))
    blank = replace(costume, fill=theme.PAPER, defs="", behind=behind, coat=coat, front=front)
    return replace(creature, costume=blank)


def _layer(markup: str) -> str:
    root = ElementTree.fromstring(f"<g>{markup}</g>")
    [drawn] = _uncoloured(root, {"fill": INK, "stroke": "none", "stroke-width": "1"})
    return ElementTree.tostring(drawn, "unicode")


def _uncoloured(
    element: ElementTree.Element, inherited: Mapping[str, str]
) -> Iterator[ElementTree.Element]:
    if float(element.get("opacity", 1)) < _LEAST_OPACITY:
        return
    style = {name: element.get(name, inherited[name]) for name in _INHERITED}
    shape = {name: value for name, value in element.attrib.items() if "opacity" not in name}
    if element.tag == "g":
        group = ElementTree.Element("g", shape)
        group.extend(part for child in element for part in _uncoloured(child, style))
        yield group
        return
    for fill, stroke, width in _passes(
        style["fill"], style["stroke"], float(style["stroke-width"])
    ):
        paint = {"fill": fill, "stroke": stroke, "stroke-width": f"{width:.3f}"}
        yield ElementTree.Element(element.tag, shape | paint)


def _passes(fill: str, stroke: str, width: float) -> list[tuple[str, str, float]]:
    """The fill, stroke and stroke width of each drawing of a shape, from back to front."""
    inside = fill if fill in (INK, "none") else theme.PAPER
    if stroke == INK or (fill, stroke) == (INK, "none"):
        return [(inside, stroke, width)]
    if stroke != "none" and width >= _NARROWEST_TO_COLOUR:
        return [(inside, INK, width + _THIN), (inside, theme.PAPER, width - _THIN)]
    return [(inside, INK, _THIN)]
