"""What a player means, whichever device they hold. Scenes see only these."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

Pixel = tuple[float, float]


class Command(Enum):
    SELECT = auto()  # place a tile, or press the button in focus
    RELEASE = auto()  # the end of a SELECT, for long presses
    CONFIRM = auto()
    TAKE_BACK = auto()
    UNDO = auto()
    REDO = auto()
    HINT = auto()
    BACK = auto()
    FULLSCREEN = auto()
    QUIT = auto()
    STAFF = auto()  # the key or button combination with which staff leave a kiosk
    OTHER = auto()  # an unbound key or button, which only counts as activity


@dataclass(frozen=True)
class Hover:
    at: Pixel


@dataclass(frozen=True)
class Press:
    """The pointer goes down. A `Tap` or a `Drop` follows, unless the press is cut short."""

    at: Pixel


@dataclass(frozen=True)
class Tap:
    at: Pixel


@dataclass(frozen=True)
class Drag:
    at: Pixel
    start: Pixel
    by: Pixel


@dataclass(frozen=True)
class Drop:
    at: Pixel


@dataclass(frozen=True)
class Touch:
    """Any finger lands, also beside others. Only a scene that asks for `every_finger` gets it."""

    at: Pixel


@dataclass(frozen=True)
class Step:
    """Move the focus, or the cursor on the board."""

    dx: int
    dy: int


@dataclass(frozen=True)
class Cycle:
    """Move the focus to the next or the previous widget."""

    steps: int


@dataclass(frozen=True)
class Pick:
    """Choose one of a few things, such as dice, by its number from 0."""

    index: int


@dataclass(frozen=True)
class Rotate:
    """Clockwise if positive."""

    steps: int


@dataclass(frozen=True)
class Zoom:
    factor: float
    at: Pixel | None = None


@dataclass(frozen=True)
class Pan:
    by: Pixel


@dataclass(frozen=True)
class Type:
    text: str


@dataclass(frozen=True)
class Open:
    """A file was dropped on the window."""

    path: Path


Pointing = Hover | Press | Tap | Drag | Drop
Intent = Command | Pointing | Touch | Step | Cycle | Pick | Rotate | Zoom | Pan | Type | Open
