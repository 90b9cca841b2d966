"""The rainbow games: PILUS Rainbows, and the same game on Palago tiles."""

from game.scenes.common.app import App
from game.scenes.rainbow.setup import RainbowSetUp
from game.scenes.rainbow.table import RainbowTable
from game.storage.matches import Match
from game.storage.records import Record
from game.ui.screen import Screen


def start(app: App) -> Screen:
    return RainbowSetUp(app)


def open_record(app: App, record: Record) -> Screen:
    players = record.history.start.players
    return RainbowTable(app, Match.from_record(record, players, RainbowTable.seating.levels))
