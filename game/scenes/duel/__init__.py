"""The duel."""

from game.scenes.common.app import App
from game.scenes.duel.mode import DuelMode
from game.scenes.duel.seating import DuelSeating
from game.scenes.duel.setup import DuelSetUp
from game.scenes.match.free_play import open_match
from game.storage.matches import Match
from game.storage.records import Record
from game.ui.screen import Screen


def start(app: App) -> Screen:
    return DuelSetUp(app)


def open_record(app: App, record: Record) -> Screen:
    return open_match(app, Match.from_record(record, 2, DuelSeating().strengths), DuelMode)
