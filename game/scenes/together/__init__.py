"""Wake them together, the cooperative first game for a child and a parent."""

from game.scenes.common.app import App
from game.scenes.match.free_play import open_match
from game.scenes.together.mode import SEATING, TogetherMode
from game.scenes.together.setup import TogetherSetUp
from game.storage.matches import Match
from game.storage.records import Record
from game.ui.screen import Screen


def start(app: App) -> Screen:
    return TogetherSetUp(app)


def open_record(app: App, record: Record) -> Screen:
    players = record.history.start.players
    return open_match(app, Match.from_record(record, players, SEATING.strengths), TogetherMode)
