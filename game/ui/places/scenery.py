"""What each place is made of. A prop is an SVG file of 100 by 100 in `assets/sprites/places`."""

from __future__ import annotations

from dataclasses import dataclass

from game.ui.places import patterns
from game.ui.places.patterns import Pattern
from game.ui.places.place import Place


@dataclass(frozen=True)
class Scenery:
    """Its colours are in `theme.PLACES`. Props are listed from the back to the front."""

    ground_pattern: Pattern  # faint, under the tiles
    landmarks: tuple[str, str, str, str]  # top left, top right, bottom left, bottom right
    land_pattern: Pattern = patterns.plain
    framed: bool = False  # a straight border, where others have a winding shore
    strewn: tuple[str, ...] = ()  # small things all over the land
    strewn_size: int = 54
    shore: tuple[str, ...] = ()  # along the border of the ground
    shore_size: int = 104
    hedge: str = ""  # grows in from the window's edges
    garland: tuple[str, ...] = ()  # hangs on a string above the land
    afloat: tuple[str, ...] = ()  # drifts in the corners of the ground
    flying: str = ""  # drifts over the land


SCENERY = {
    Place.POND: Scenery(
        patterns.ripples,
        ("stones", "reeds", "reeds", "stones"),
        strewn=("tuft", "tuft", "tuft", "daisies"),
        shore=("stones", "reeds", "stones", "tuft"),
        hedge="leaves",
        afloat=("lotus", "lily-pad"),
        flying="firefly",
    ),
    Place.PICNIC: Scenery(
        patterns.checks,
        ("", "", "basket", "melon"),
        framed=True,
        strewn=("tuft", "tuft", "tuft", "daisies"),
        hedge="leaves",
        garland=("lantern", "pink-lantern"),
        flying="firefly",
    ),
    Place.CLOUDS: Scenery(
        patterns.stars,
        ("rainbow", "moon", "balloon", "rainbow"),
        strewn=("star",),
        shore=("cloud",),
        shore_size=190,
        hedge="cloud",
        flying="star",
    ),
    Place.SCHOOL: Scenery(
        patterns.chalk_dust,
        ("pencils", "", "books", "globe"),
        land_pattern=patterns.planks,
        framed=True,
        strewn=("paper", "", "pencils"),
        strewn_size=120,
    ),
    Place.WORKSHOP: Scenery(
        patterns.grid,
        ("", "brush", "paint-pots", "palette"),
        land_pattern=patterns.planks,
        framed=True,
        strewn=("splashes", "", "splashes", "pencils"),
        strewn_size=110,
    ),
    Place.NIGHT_GARDEN: Scenery(
        patterns.stars,
        ("moon", "moonflowers", "moonflowers", "moonflowers"),
        strewn=("tuft", "tuft", "moonflowers"),
        shore=("leaves", "moonflowers", "leaves"),
        hedge="leaves",
        flying="firefly",
    ),
    Place.MEADOW: Scenery(
        patterns.blades,
        ("blossoms", "daisies", "daisies", "blossoms"),
        strewn=("tuft", "daisies", "tuft"),
        shore=("tuft", "daisies", "leaves"),
        hedge="leaves",
        flying="butterfly",
    ),
    Place.FOREST: Scenery(
        patterns.pebbles,
        ("", "", "stump", "toadstools"),
        strewn=("tuft", "tuft", "tuft", "toadstools"),
        shore=("fern", "stones", "fern", "toadstools"),
        hedge="fern",
        flying="firefly",
    ),
    Place.SEA: Scenery(
        patterns.ripples,
        ("", "", "coral", "coral"),
        land_pattern=patterns.dunes,
        strewn=("shell", "", "bubble", ""),
        shore=("stones", "coral", "kelp"),
        hedge="kelp",
        flying="bubble",
    ),
    Place.DESERT: Scenery(
        patterns.pebbles,
        ("cactus", "stones", "cactus", "cactus"),
        land_pattern=patterns.dunes,
        strewn=("tuft", "", "stones", ""),
        shore=("stones", "tuft", "cactus", "tuft"),
        hedge="leaves",
    ),
    Place.MOUNTAIN: Scenery(
        patterns.pebbles,
        ("fir", "fir", "crystals", "crystals"),
        land_pattern=patterns.dunes,
        strewn=("snowflake", "", "stones", ""),
        shore=("stones", "fir", "stones", "crystals"),
        hedge="fir",
        flying="snowflake",
    ),
    Place.CASTLE: Scenery(
        patterns.checks,
        ("banner", "banner", "torch", "torch"),
        land_pattern=patterns.bricks,
        framed=True,
        hedge="leaves",
        flying="firefly",
    ),
}
