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
    land_pattern: Pattern = patterns.plain  # round a frame
    framed: bool = False  # a mat with a straight border, where others have a winding shore
    clumps: tuple[tuple[str, str, str], ...] = ()  # in the room's lower left and right corner
    landmarks: tuple[str, ...] = ()  # in its upper left and right corner
    hedge: str = ""  # grows in from the window's edges
    blooms: str = ""  # strewn over the bank
    afloat: tuple[str, ...] = ()  # drifts in the room's upper corners


SCENERY = {
    Place.POND: Scenery(
        patterns.ripples,
        clumps=(("reeds", "stones", "tuft"), ("reeds", "reeds", "daisies")),
        landmarks=("duck-house", "rowing-boat"),
        hedge="leaves",
        blooms="daisies",
        afloat=("lotus", "lily-pad"),
    ),
    Place.PICNIC: Scenery(patterns.gingham, patterns.blades, framed=True, hedge="leaves"),
    Place.CLOUDS: Scenery(
        patterns.stars,
        clumps=(("rainbow", "cloud", "cloud"), ("cloud", "cloud", "cloud")),
        landmarks=("moon", "balloon"),
        hedge="cloud",
    ),
    Place.SCHOOL: Scenery(patterns.chalk_dust, patterns.planks, framed=True),
    Place.WORKSHOP: Scenery(patterns.grid, patterns.planks, framed=True),
    Place.NIGHT_GARDEN: Scenery(
        patterns.stars,
        clumps=(("toadstool-house", "leaves", "moonflowers"), ("lantern", "moonflowers", "leaves")),
        landmarks=("moon", "lantern"),
        blooms="moonflowers",
        hedge="leaves",
    ),
    Place.MEADOW: Scenery(
        patterns.blades,
        clumps=(("leaves", "tuft", "blossoms"), ("leaves", "daisies", "daisies")),
        landmarks=("windmill", "beehive"),
        blooms="blossoms",
        hedge="leaves",
    ),
    Place.FOREST: Scenery(
        patterns.pebbles,
        clumps=(("fern", "stump", "tuft"), ("fern", "stones", "toadstools")),
        landmarks=("toadstool-house", "tent"),
        blooms="toadstools",
        hedge="fern",
    ),
    Place.SEA: Scenery(
        patterns.ripples,
        clumps=(("kelp", "coral", "shell"), ("chest", "kelp", "stones")),
        landmarks=("lighthouse", "rowing-boat"),
        blooms="shell",
        hedge="kelp",
    ),
    Place.DESERT: Scenery(
        patterns.pebbles,
        clumps=(("cactus", "stones", "tuft"), ("cactus", "cactus", "stones")),
        landmarks=("pyramids", "palm"),
        blooms="stones",
    ),
    Place.MOUNTAIN: Scenery(
        patterns.pebbles,
        clumps=(("fir", "stones", "crystals"), ("fir", "fir", "stones")),
        landmarks=("peaks", "tent"),
        blooms="crystals",
        hedge="fir",
    ),
    Place.CASTLE: Scenery(patterns.checks, patterns.bricks, framed=True, hedge="leaves"),
}
