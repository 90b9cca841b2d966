"""The rainbow games: Rainbow creatures, and PILUS Rainbows on squares and on Palago tiles."""

from typing import Any

from game.content.tile_sets import TileSetError, load_tile_sets
from game.rules.rainbow import FEWEST_PLAYERS, MOST_PLAYERS, deal
from game.rules.rainbow.creatures import RainbowCreatures
from game.scenes.common.app import App
from game.scenes.common.mode_entry import Card, Drawing, ShortGame, Sitting
from game.scenes.match.free_play import open_match
from game.scenes.match.night_play import open_sitting
from game.scenes.match.seating import Seating
from game.scenes.rainbow.creatures.mode import CreatureMode
from game.scenes.rainbow.mode import RainbowMode
from game.scenes.rainbow.setup import RainbowSetUp
from game.storage.matches import Match
from game.storage.records import Record
from game.ui import theme
from game.ui.screen import Screen


def start(app: App) -> Screen:
    return RainbowSetUp(app)


def open_record(app: App, record: Record) -> Screen:
    players = record.history.start.players
    match: Match[Any, Any] = Match.from_record(record, players, Seating().strengths)
    return open_match(app, match, RainbowMode if record.game == "rainbow" else CreatureMode)


def _play_creatures(app: App, sitting: Sitting) -> Screen:
    dealt = RainbowCreatures.deal(len(sitting.seats), app.rng, short=True)
    return open_sitting(app, sitting, "rainbow-creatures", dealt, CreatureMode)


def _play_pilus(app: App, sitting: Sitting) -> Screen:
    try:
        tile_set = load_tile_sets()["square"]
    except TileSetError:
        return RainbowSetUp(app)  # which names the fault
    dealt = deal(tile_set, len(sitting.seats), app.rng, short=True)
    return open_sitting(app, sitting, "rainbow", dealt, RainbowMode)


_SEAT_COUNTS = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
SHORT_GAMES = (
    ShortGame("rainbow", _SEAT_COUNTS, _play_creatures),
    ShortGame("pilus", _SEAT_COUNTS, _play_pilus, Card(theme.TEAL, Drawing("menu/pilus"))),
)
