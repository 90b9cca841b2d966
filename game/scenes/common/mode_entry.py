"""What an entry in the list of modes, `game/app/modes.py`, holds. It needs no pygame."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypeVar

from game.storage.records import Record

if TYPE_CHECKING:
    from game.ui.screen import Screen

# Always `App`, which holds the entries and so cannot be imported here.
AppT = TypeVar("AppT")


@dataclass(frozen=True)
class Drawing:
    """An SVG of 160 by 100 in `assets/sprites`, such as `menu/party`."""

    name: str


@dataclass(frozen=True)
class Creatures:
    """Shipped creatures in a row, as many as fit."""

    keys: tuple[str, ...]


@dataclass(frozen=True)
class Rivals:
    """A yellow and a blue face, with a tile between them."""


@dataclass(frozen=True)
class Card:
    """A mode's button on the menu."""

    tint: str
    picture: Drawing | Creatures | Rivals


@dataclass(frozen=True)
class Screens(Generic[AppT]):
    """What makes a mode's first screen, and the screen that goes on from one of its records."""

    start: Callable[[AppT], Screen]
    open_record: Callable[[AppT, Record], Screen] | None = None


@dataclass(frozen=True)
class ModeEntry(Generic[AppT]):
    """`records` are the values of `game:` that it opens, and `load` imports its screens.

    A mode without a card is not on the menu: another mode leads to it.
    """

    name: str
    card: Card | None
    records: tuple[str, ...]
    load: Callable[[], Screens[AppT]]
