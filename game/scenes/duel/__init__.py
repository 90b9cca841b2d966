"""The duel."""

from functools import partial

from game.rules.duel import SHORT_SUPPLY, Duel
from game.rules.grid import Colour
from game.scenes.common.app import App
from game.scenes.common.mode_entry import Card, Rivals, ShortGame, Sitting
from game.scenes.duel.mode import DuelMode
from game.scenes.duel.seating import DuelSeating
from game.scenes.duel.setup import DuelSetUp
from game.scenes.match.free_play import open_match
from game.scenes.match.night_play import open_sitting
from game.storage.matches import Match
from game.storage.records import Record
from game.ui import theme
from game.ui.screen import Screen


def start(app: App) -> Screen:
    return DuelSetUp(app)


def open_record(app: App, record: Record) -> Screen:
    return open_match(app, Match.from_record(record, 2, DuelSeating().strengths), DuelMode)


def _play_short(app: App, sitting: Sitting) -> Screen:
    duel, new_mode = Duel(Colour.YELLOW, SHORT_SUPPLY), partial(DuelMode, own_faces=True)
    return open_sitting(app, sitting, "duel", duel, new_mode)


SHORT_GAMES = (ShortGame("duel", range(2, 3), _play_short, Card(theme.BLUE, Rivals())),)
