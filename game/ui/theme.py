"""Colours, sizes and durations. Sizes are pixels at 1080p, which `Metrics` scales."""

from typing import NamedTuple

from game.engine.dimming import Dimming
from game.rules.grid import Colour

INK = "#14254b"
MUTED = "#3c476e"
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
BACKGROUND_MIDDLE = "#fdf2dc"
BACKGROUND_EDGE = "#efd0a0"
# For masks and blending. What looks white on the screen is PAPER.
WHITE = "#ffffff"
BLACK = "#000000"
# The screen behind a dialog is multiplied by the first colour, and then the second is added.
DIMMING = Dimming(multiply="#4e5c78", add="#101c42")
# With high contrast the tiles' colours lie further apart, and white reads better on buttons.
HIGH_CONTRAST = {
    YELLOW: "#ffe45c",
    BLUE: "#1552bd",
    GREEN: "#0b6b38",
    RED: "#b01626",
    PURPLE: "#5a1aa8",
}

TILE_COLOURS = {Colour.YELLOW: YELLOW, Colour.BLUE: BLUE}
TILE_SIDE = "#f6ead0"
TILE_SIDE_SHADE = "#c9b58f"
TILE_SHADOW = "#050d24"
# Tiles that cannot be chosen are multiplied by this.
TILE_SHADE = "#ab919f"
# The tiles round a creature that wakes.
NIGHT_TILE = {YELLOW: "#3f6f96", BLUE: "#1f4273"}
# The cells on which an opponent could win. Red would say that they are forbidden.
THREAT = ORANGE
FREE_CELL = "#d9f4f2"
SEAT_COLOURS = (ORANGE, TEAL, PURPLE, PINK, GREEN, BLUE, RED, YELLOW)

# The plates round a board, such as the dock and the card of a player who waits.
PLATE = "#22345f"
PLATE_RIM = "#6f84b8"
# The light on the player whose turn it is.
SPOTLIGHT = "#fff0a0"

# The share of white in the window of a picture card.
CARD_PALENESS = 0.76
# How much shows of a button that is disabled or not ready, and of a dark plate on the scenery.
FAINT_ALPHA = 0.5
PLATE_ALPHA = 0.72

PAD_BUTTONS = {"A": "#7fdc8c", "B": "#ff9a9a", "X": "#8fc4ff", "Y": YELLOW}
# Berry Rush's cursors lie on the tiles, so the first ones are furthest from yellow and blue.
RUSH_SEAT_COLOURS = "#6fe07c", "#c39bff", ORANGE, "#5fe3e0"
BERRY = "#ee3355"
ALARM = "#ff4d4d"
CLOCK_BAR = "#7fe08c"
DIE_SHADE = "#93a3cb"


class PlaceColours(NamedTuple):
    ground: str  # under the tiles, where it is lightest
    rim: str
    land: str
    light: str
    foliage: str


PLACES = {
    "pond": PlaceColours("#0b506c", "#f0dca4", "#58b35c", "#c8f07e", "#3fae62"),
    "picnic": PlaceColours("#780c1e", "#fff1dc", "#4fa555", "#ffb866", "#3a9c58"),
    "clouds": PlaceColours("#33327c", "#d9bdf5", "#a583e0", "#ffb0c0", "#ecd4fa"),
    "school": PlaceColours("#1f5247", "#d9a566", "#7d5238", "#ffd08a", "#3fa862"),
    "workshop": PlaceColours("#234a5e", "#58a5ad", "#86593a", "#ffd9a0", "#3fa862"),
    "night-garden": PlaceColours("#3a2569", "#9582e0", "#3b4a9e", "#8f9cff", "#3f8fb8"),
    "meadow": PlaceColours("#1a543c", "#b9e27e", "#6cbb55", "#e6f57a", "#5cb657"),
    "forest": PlaceColours("#463528", "#a3c862", "#3f9450", "#c4e86e", "#4bb068"),
    "sea": PlaceColours("#0f4668", "#7fdde0", "#ecd6a0", "#8ff0e0", "#2aa88c"),
    "desert": PlaceColours("#66352f", "#f7d596", "#e3a85e", "#ffe09a", "#8a9c48"),
    "mountain": PlaceColours("#31456e", "#eef5ff", "#a9c0e8", "#ffffff", "#2f7d72"),
    "castle": PlaceColours("#47355f", "#d9ae58", "#5f6684", "#ffcf94", "#3d8a5c"),
}
CLOTH_BAND = "#ff6a5e"
# The landscape behind pages, and the plain table that high contrast has instead of any scenery.
VIEW_SKY = "#9fd6ff"
VIEW_HORIZON = "#f2fbff"
VIEW_FOLIAGE = "#55b863"
PLAIN_TABLE = "#fffcf5"


class MeadowColours(NamedTuple):
    sky: str = "#6fc0ff"
    haze: str = "#f4fbe8"
    far_hills: str = "#9fd0e6"
    near_hills: str = "#86cfa4"
    crown: str = "#3da568"
    blossom: str = "#ffa9c4"
    far_grass: str = "#c6e88a"
    near_grass: str = "#7cc468"
    shore: str = "#f0dfa8"
    water: str = "#6fd3ee"
    deep_water: str = "#3aa2dc"
    under_water: str = "#70b8ff50"  # what is sunk is multiplied by this


MEADOW = MeadowColours()

MAP_SKY_TOP = "#62bcff"
MAP_SKY_HORIZON = "#e4f6ff"
MAP_ROAD, MAP_ROAD_EDGE = "#fff6d8", "#d9ae68"
# The labels of the map's creatures, from a warm-up to the hardest.
DIFFICULTY_COLOURS = "#b9f0a5", "#ffec9e", "#ffc58f", "#ffa3ad"

# The picture that is traced in a puzzle, like chalk on slate. The keys are the creature's colour.
TRACE_FILLS = {Colour.YELLOW: "#e9dca6", Colour.BLUE: "#a5c8f5"}
TRACE_BACKGROUNDS = {Colour.YELLOW: "#3563a6", Colour.BLUE: "#5e5636"}
TRACE_SEAM = "#9db8dd"
# The dot on a corner where three tiles meet, and the cells under a puzzle's bare shape.
CORNER_DOT = "#ff4f9a"
SHAPE_CELL, SHAPE_SEAM = "#ffffff", "#5f7bb0"

# The rainbow games' tiles: the rainbow itself, and the patterns that tell the colours apart.
RAINBOW = "#ff5d7e", "#ffa640", "#fff06a", "#62e58b", "#4fd2ff", "#a27bff", "#ff7be0"
SQUARE_COLOURS = {"r": "#f65f6c", "b": "#4f9ff7", "g": "#e4e7f0"}
TOWER_SHADOW = "#1d0f3c"
# What the colours turn into, far below the highest tile. Plain shade would make yellow muddy.
LOW_LEVEL = {
    YELLOW: "#d9a021",
    BLUE: "#1d4ea6",
    SQUARE_COLOURS["r"]: "#b8344b",
    SQUARE_COLOURS["b"]: "#2c62b8",
    SQUARE_COLOURS["g"]: "#a2a8c0",
}
SLEEPER_COLOURS = {"y": "#ffe066", "b": "#6db8ff"}
# By seat: its colour, made vivid enough for a thin line.
BORDER_COLOURS = "#ff7a1f", "#12cdb8", "#ad62ff", "#ff7fbd"
EMBLEM_COLOURS = {"r": "#ffd3d5", "b": "#d3e8ff", "g": "#737c9f"}

SMALL_TEXT = 29
TEXT = 36
HEADING = 52
TITLE = 72

MARGIN = 32
# The share of each side that a TV may cut off, and that controls keep clear of in fullscreen.
TV_MARGIN = 0.05
GAP = 20
SIDE_COLUMN = 330
BUTTON = 96
BIG_BUTTON = 148
SMALL_BUTTON = 80
CORNER = 40
PLATE_CORNER = 32
LINE = 4
CARD_BORDER = 12
# The longest that a tile's edge is drawn, unless the player zooms in.
TILE_EDGE = 140
# The same for tiles that are only looked at.
DISPLAY_EDGE = 160
# And for the creature that is celebrated.
CLOSE_UP_EDGE = 240

# How long animations take.
FAST_SECONDS = 0.12
MEDIUM_SECONDS = 0.2
SLOW_SECONDS = 0.3
GLIDE_SECONDS = 0.4

# Taps that follow each other within this time belong together, so nothing moves between them.
QUICK_TAP_SECONDS = 0.6
DOUBLE_TAP_SECONDS = 0.3
LONG_PRESS_SECONDS = 1.2
