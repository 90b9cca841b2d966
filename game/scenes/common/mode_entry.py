"""What an entry in the list of modes, `game/app/modes.py`, holds. It needs no pygame."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypeVar

from game.storage.matches import Seat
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

    heart: bool = False  # over the tile, if they can also play together


@dataclass(frozen=True)
class Card:
    """A mode's button on the menu."""

    tint: str
    picture: Drawing | Creatures | Rivals
    caption: str = ""  # the key of its words, if they are not the mode's title


@dataclass(frozen=True)
class Sitting:
    """One game of a game night, as its mode is handed it. Computers have the strengths 1 to 3.

    A game that can be left half way calls `keep` as it goes, and gets that `record` back. At its
    end it calls `report` with each seat's score, and the button on its results calls `go_on`.
    """

    seats: tuple[Seat, ...]
    record: Record | None
    keep: Callable[[Record], None]
    report: Callable[[Sequence[int]], None]
    go_on: Callable[[], None]


@dataclass(frozen=True)
class ShortGame(Generic[AppT]):
    """A game that a mode offers to game night. Its title is `mode.NAME`.

    `play` is given only a number of seats that lies in `seat_counts`.
    """

    name: str
    seat_counts: range
    play: Callable[[AppT, Sitting], Screen]
    card: Card | None = None  # if it is not the mode's


@dataclass(frozen=True)
class Screens(Generic[AppT]):
    """What makes a mode's first screen, and the screen that goes on from one of its records."""

    start: Callable[[AppT], Screen]
    open_record: Callable[[AppT, Record], Screen] | None = None
    short_games: Sequence[ShortGame[AppT]] = ()


@dataclass(frozen=True)
class ModeEntry(Generic[AppT]):
    """`records` are the values of `game:` that it opens, and `load` imports its screens.

    A mode without a card is not on the menu: another mode leads to it. With a `family_icon` it
    gets a long button under the cards instead, while `shown` says so. A kiosk has none of these.
    """

    name: str
    card: Card | None
    records: tuple[str, ...]
    load: Callable[[], Screens[AppT]]
    family_icon: str = ""
    shown: Callable[[AppT], bool] = lambda _: True
    under_way: Callable[[AppT], bool] = lambda _: False  # its long button then says "Play on"
