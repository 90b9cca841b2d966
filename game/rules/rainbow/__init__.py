"""PILUS Rainbows, and the same game on Palago tiles: one set of rules with two shapes."""

from game.rules.rainbow.dealing import SHORT_TURNS, TileSet, deal
from game.rules.rainbow.shapes import FIELDS, MATCHES, RAINBOW, Hex, Shape, Spot, Square
from game.rules.rainbow.state import (
    FEWEST_PLAYERS,
    HAND,
    MOST_PLAYERS,
    Move,
    Preview,
    Rainbow,
    Region,
)
from game.rules.rainbow.table import Field, Laid, Table

__all__ = [
    "FEWEST_PLAYERS",
    "FIELDS",
    "HAND",
    "MATCHES",
    "MOST_PLAYERS",
    "RAINBOW",
    "SHORT_TURNS",
    "Field",
    "Hex",
    "Laid",
    "Move",
    "Preview",
    "Rainbow",
    "Region",
    "Shape",
    "Spot",
    "Square",
    "Table",
    "TileSet",
    "deal",
]
