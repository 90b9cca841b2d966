"""Colours, sizes and durations. Sizes are pixels at 1080p, which `Metrics` scales."""

from game.rules.grid import Colour

INK = "#14254b"
MUTED = "#59648a"
PAPER = "#ffffff"
CREAM = "#fff8ea"
SAND = "#e6cfa4"
SHADOW = "#7a4a1c"
YELLOW = "#ffc93c"
BLUE = "#2f7de1"
GREEN = "#2fae66"
RED = "#e8505b"
ORANGE = "#ff9447"
PURPLE = "#9b63dd"
PINK = "#ff7fae"
TEAL = "#22b8b0"
GREY = "#d3d8e3"
WOOD = "#e3a862"
SKY = "#bfe1ff"
TABLE_MIDDLE = "#fdf2dc"
TABLE_RIM = "#efd0a0"
# With high contrast the tiles' colours lie further apart, and white reads better on buttons.
HIGH_CONTRAST = {
    YELLOW: "#ffe45c",
    BLUE: "#1552bd",
    GREEN: "#0b6b38",
    RED: "#b01626",
    PURPLE: "#5a1aa8",
}

TILE_COLOURS = {Colour.YELLOW: YELLOW, Colour.BLUE: BLUE}
SEAT_COLOURS = (ORANGE, TEAL, PURPLE, GREEN, PINK, BLUE, RED, YELLOW)

SMALL_TEXT = 29
TEXT = 36
HEADING = 52
TITLE = 72

MARGIN = 32
GAP = 20
BUTTON = 96
BIG_BUTTON = 148
SMALL_BUTTON = 80
CORNER = 40
LINE = 4
# The longest that a tile's edge is drawn, unless the player zooms in.
TILE_EDGE = 88
# The same for tiles that are only looked at.
DISPLAY_EDGE = 128

QUICK = 0.12
BRISK = 0.2
EASY = 0.3
GLIDE = 0.4
LONG_PRESS = 1.2
