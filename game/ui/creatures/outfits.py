"""Generated costumes, for creatures without a drawn one: a plain face, or a whole outfit."""

from __future__ import annotations

from collections.abc import Sequence

from game.rules.figures import Figure, figures
from game.rules.outfit import EYES, MOUTHS, Kind, Outfit, Paint, Sticker
from game.rules.picture import Picture
from game.ui.creatures import stickers
from game.ui.creatures.costume import Costume, DressedCreature
from game.ui.creatures.face import face, head
from game.ui.creatures.patterns import PALETTE, coat
from game.ui.tiles.outlines import border_path, turned


def plain(figure: Figure, angle: float, fill: str) -> Costume:
    """One colour and a face, for any closed figure on a board turned by `angle`."""
    return face(turned(head(figure, angle).point, angle), fill)


def dress(picture: Picture, outfit: Outfit) -> DressedCreature:
    """All closed figures of a picture in an outfit.

    One without an eye or a mouth among its stickers gets the plain face, unless it lies inside
    another. A sticker that is near no figure does not show.
    """
    return _together(dress_each(picture, outfit), picture.angle)


def dress_each(picture: Picture, outfit: Outfit) -> list[DressedCreature]:
    """The same, but each outermost figure apart, with those inside it, so that it can move."""
    found = sorted(figures(picture.board), key=lambda f: (-len(f.corners), min(f.corners)))
    worn = [(stickers.wearer(found, sticker), sticker) for sticker in outfit.stickers]
    creatures = []
    nested = {region.corners for figure in found for region in figure.inner}
    for outer in (figure for figure in found if figure.corners not in nested):
        family = (outer, *filter(outer.contains, found))
        own = [(figure, sticker) for figure, sticker in worn if figure and figure in family]
        creatures.append(dress_family(family, own, outfit, picture))
    return creatures


def dress_family(
    family: Sequence[Figure],
    worn: Sequence[tuple[Figure, Sticker]],
    outfit: Outfit,
    picture: Picture,
) -> DressedCreature:
    """An outermost figure followed by those inside it, with the stickers that each one wears."""
    return DressedCreature(tuple(family), picture.angle, _costume(family, worn, outfit, picture))


def _costume(
    family: Sequence[Figure],
    worn: Sequence[tuple[Figure, Sticker]],
    outfit: Outfit,
    picture: Picture,
) -> Costume:
    outer, angle = family[0], picture.angle
    paints = {figure: outfit.paint_of(figure) for figure in family}
    fill = PALETTE[paints[outer].dye].body
    parts = [stickers.layers(s, PALETTE[paints[figure].dye], angle) for figure, s in worn]
    features = [sticker.at for _, sticker in worn if sticker.kind in EYES + MOUTHS]
    if not features:
        features.append(head(outer, angle).point)
        parts.insert(0, plain(outer, angle, fill))
    features += [sticker.at for _, sticker in worn if sticker.kind is Kind.CHEEK]
    coats = "".join(coat(figure, paint, angle, features) for figure, paint in paints.items())
    largest = max((sticker.size for _, sticker in worn), default=0)
    reach = stickers.MOST_GAP * max(1, largest) + stickers.RADIUS * largest
    belly = _belly(outer, paints[outer], angle)
    return _merged([*parts, Costume(fill, behind=belly, coat=coats, reach=reach)], fill)


def _belly(figure: Figure, paint: Paint, angle: float) -> str:
    """The openings of a figure in a pale shade, which makes one body of a loop."""
    openings = " ".join(border_path(border, angle) for border in figure.borders[1:])
    return openings and f'<path d="{openings}" fill="{PALETTE[paint.dye].pale}"/>'


def _together(creatures: Sequence[DressedCreature], angle: float) -> DressedCreature:
    fill = creatures[0].costume.fill if creatures else "none"
    all_figures = tuple(figure for creature in creatures for figure in creature.figures)
    return DressedCreature(all_figures, angle, _merged([c.costume for c in creatures], fill))


def _merged(parts: Sequence[Costume], fill: str) -> Costume:
    return Costume(
        fill,
        behind="".join(part.behind for part in parts),
        coat="".join(part.coat for part in parts),
        front="".join(part.front for part in parts),
        eyes=tuple(eye for part in parts for eye in part.eyes),
        reach=max((part.reach for part in parts), default=0),
    )
