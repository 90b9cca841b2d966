"""Berry Rush, the arcade game: up to four turn tiles at once, to close creatures round berries."""

from __future__ import annotations

from game.engine.input.devices import Controller, Device
from game.rules.rush import MOST_PLAYERS, Way
from game.scenes.common.app import App
from game.scenes.common.mode_entry import ShortGame, Sitting
from game.scenes.rush.line_up import Entrant, RushLineUp
from game.scenes.rush.lobby import Lobby
from game.scenes.rush.round import RoundOptions
from game.scenes.rush.screen import RushScreen
from game.ui.screen import Screen


def start(app: App) -> Screen:
    return Lobby(app)


def _play_at_game_night(app: App, sitting: Sitting) -> Screen:
    entrants = [
        Entrant(seat, None if seat.pad is None else Controller(Device.GAMEPAD, seat.pad))
        for seat in sitting.seats
    ]
    line_up = RushLineUp(entrants, closed=True)
    return RushScreen(app, RoundOptions(Way.VERSUS, line_up, sitting=sitting))


SHORT_GAMES = (ShortGame("rush", range(2, MOST_PLAYERS + 1), _play_at_game_night),)
