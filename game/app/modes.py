"""The list of modes, in the order of the menu.

The menu, `--start`, the kiosk's file, Continue and the opening of records all follow from it. Each
entry imports its screens only when it is called, so that commands need no pygame and the menu does
not wait for them.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.scenes.common.mode_entry import Card, Creatures, Drawing, ModeEntry, Rivals, Screens
from game.ui import theme

if TYPE_CHECKING:
    from game.scenes.common.app import App

    _Load = Callable[[], Screens[App]]

MODES: dict[str, ModeEntry[App]] = {}


def menu_modes() -> tuple[str, ...]:
    """The names of the modes that have a card."""
    return tuple(name for name, entry in MODES.items() if entry.card)


def mode(
    name: str,
    card: Card | None = None,
    records: tuple[str, ...] = (),
    family_icon: str = "",
    shown: Callable[[App], bool] = lambda _: True,
    under_way: Callable[[App], bool] = lambda _: False,
) -> Callable[[_Load], _Load]:
    """Enter a mode, above the function that imports its screens.

    A `family_icon` gives it a long button under the cards, as for our games and game night.
    """

    def enter(load: _Load) -> _Load:
        MODES[name] = ModeEntry(name, card, records, load, family_icon, shown, under_way)
        return load

    return enter


@mode("puzzle", Card(theme.GREEN, Creatures(("snail", "cat", "fish"))))
def _puzzle() -> Screens[App]:
    from game.scenes import puzzle

    return Screens(puzzle.start)


@mode("duel", Card(theme.BLUE, Rivals(heart=True), "menu.duel"), records=("duel",))
def _duel() -> Screens[App]:
    from game.scenes import duel

    return Screens(duel.start, duel.open_record, duel.SHORT_GAMES)


@mode("party", Card(theme.PINK, Drawing("menu/party")), records=("party",))
def _party() -> Screens[App]:
    from game.scenes import party

    return Screens(party.start, party.open_record, party.SHORT_GAMES)


@mode(
    "rainbow", Card(theme.PURPLE, Drawing("menu/rainbow")), records=("rainbow-creatures", "rainbow")
)
def _rainbow() -> Screens[App]:
    from game.scenes import rainbow

    return Screens(rainbow.start, rainbow.open_record, rainbow.SHORT_GAMES)


@mode("rush", Card(theme.RED, Drawing("menu/rush")))
def _rush() -> Screens[App]:
    from game.scenes import rush

    return Screens(rush.start, short_games=rush.SHORT_GAMES)


@mode("workshop", Card(theme.ORANGE, Drawing("menu/workshop")), records=("picture",))
def _workshop() -> Screens[App]:
    from game.scenes import workshop

    return Screens(workshop.start, workshop.open_record)


def _night_under_way(app: App) -> bool:
    from game.storage.saved_night import SavedNight

    saved = SavedNight.load(app.saves)
    return saved is not None and saved.under_way


@mode("game-night", family_icon="trophy", under_way=_night_under_way)
def _game_night() -> Screens[App]:
    from game.scenes import game_night

    return Screens(game_night.start)


@mode("player")
def _player() -> Screens[App]:
    from game.scenes import player_page

    return Screens(player_page.start)


@mode("discover")
def _discover() -> Screens[App]:
    from game.scenes import discover

    return Screens(discover.start)


@mode("together", records=("together",))
def _together() -> Screens[App]:
    from game.scenes import together

    return Screens(together.start, together.open_record)


@mode("meadow")
def _meadow() -> Screens[App]:
    from game.scenes import meadow

    return Screens(meadow.start)


@mode("school")
def _school() -> Screens[App]:
    from game.scenes import school

    return Screens(school.start)


@mode(
    "games", family_icon="games", shown=lambda app: bool(app.games.listed() or app.games.unlisted())
)
def _games() -> Screens[App]:
    from game.scenes import games

    return Screens(games.start)
