"""The party game, and solo."""

from game.rules.party import SEATS, SHORT_SUPPLY, Party, QuickParty
from game.scenes.common.app import App
from game.scenes.common.mode_entry import ShortGame, Sitting
from game.scenes.match.free_play import open_match
from game.scenes.match.night_play import open_sitting
from game.scenes.match.seating import Seating
from game.scenes.party.mode import PartyMode
from game.scenes.party.setup import PartySetUp
from game.storage.matches import Match
from game.storage.records import Record
from game.ui.screen import Screen


def start(app: App) -> Screen:
    return PartySetUp(app)


def open_record(app: App, record: Record) -> Screen:
    players = record.history.start.players
    return open_match(app, Match.from_record(record, players, Seating().strengths), PartyMode)


def _play_short(app: App, sitting: Sitting) -> Screen:
    party: Party = QuickParty(len(sitting.seats), SHORT_SUPPLY)
    return open_sitting(app, sitting, "party", party, PartyMode)


SHORT_GAMES = (ShortGame("party", range(SEATS[1], SEATS[-1] + 1), _play_short),)
