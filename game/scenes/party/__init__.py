"""The party game, and solo."""

from game.scenes.common.app import App
from game.scenes.party.setup import PartySetUp
from game.scenes.party.table import PartyTable
from game.storage.matches import Match
from game.storage.records import Record
from game.ui.screen import Screen


def start(app: App) -> Screen:
    return PartySetUp(app)


def open_record(app: App, record: Record) -> Screen:
    players = record.history.start.players
    return PartyTable(app, Match.from_record(record, players, PartyTable.seating.levels))
