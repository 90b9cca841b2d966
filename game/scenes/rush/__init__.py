"""Berry Rush, the arcade game: up to four turn tiles at once, to close creatures round berries."""

from __future__ import annotations

from game.engine.input.devices import Controller, Device
from game.rules.rush import MOST_PLAYERS, Way
from game.scenes.common.app import App
from game.scenes.common.mode_entry import ShortGame, Sitting
from game.scenes.rush.lineup import Entrant, Lineup
from game.scenes.rush.lobby import Lobby
from game.scenes.rush.round import Setup
from game.scenes.rush.screen import RushScreen
from game.ui.screen import Screen


def start(app: App) -> Screen:
    return Lobby(app)


def _play_at_game_night(app: App, sitting: Sitting) -> Screen:
    entrants = [
        Entrant(seat, None if seat.pad is None else Controller(Device.GAMEPAD, seat.pad))
        for seat in sitting.seats
    ]
    lineup = Lineup(entrants, closed=True)
    return RushScreen(app, Setup(Way.VERSUS, lineup, sitting=sitting))


SHORT_GAMES = (ShortGame("rush", range(2, MOST_PLAYERS + 1), _play_at_game_night),)
