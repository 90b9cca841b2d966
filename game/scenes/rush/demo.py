"""A short round between two computers, for a kiosk's show."""

from __future__ import annotations

from random import Random

from game.engine.scripts import Script, Scripts
from game.rules.rush import Way
from game.scenes.common.app import App
from game.scenes.rush.computer import play_seat
from game.scenes.rush.field import FieldView
from game.scenes.rush.line_up import Entrant, RushLineUp
from game.scenes.rush.round import Round, RoundOptions
from game.storage.matches import Seat
from game.storage.players import FACES

_SECONDS = 20


def demo_view(app: App) -> FieldView:
    entrants = [Entrant(Seat(face=face, strength=3)) for face in app.rng.sample(FACES, 2)]
    view = FieldView(app.ui, Round(RoundOptions(Way.VERSUS, RushLineUp(entrants)), app.seed()))
    view.pointing = {0, 1}
    return view


def play_demo(view: FieldView, luck: Random) -> Script:
    clock, computers = view.ui.clock, Scripts()
    for seat in view.pointing:
        computers.start(str(seat), play_seat(view.round, seat, luck, view.twist))
    began = stepped = clock.now

    def step() -> bool:
        nonlocal stepped
        computers.update(clock.now - stepped)
        stepped = clock.now
        view.update()
        return clock.now - began > _SECONDS

    yield step
