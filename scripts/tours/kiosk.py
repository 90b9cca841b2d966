from collections.abc import Iterator
from dataclasses import replace

from game.scenes.kiosk import Attendant
from game.scenes.kiosk.out_of_order import OutOfOrder
from game.scenes.kiosk.pin import Lock, PinPad
from game.scenes.kiosk.show import Show
from scripts.player import Player

OPTIONS = {"kiosk": True, "fullscreen": False}


def tour(player: Player) -> Iterator[str]:
    app = player.app
    yield "menu"
    app.stack.push(PinPad(app, Lock(app.kit.clock, "2468", lambda _: None), app.loop.stop))
    player.press("digit-2", "digit-4", "digit-6")
    yield "pin"
    player.press("done", "digit-1", "done", "digit-1", "done")
    yield "locked"
    player.press("close")
    house, app.house = app.house, replace(app.house, modes=("puzzle", "duel"))
    app.stack.refresh()
    player.wait(4)
    yield "two-modes"
    app.house = house
    app.stack.push(OutOfOrder(app, "kiosk.txt: line 2: pin must be 4 to 8 digits, or none"))
    yield "out-of-order"
    app.stack.pop()
    _walk_away(player)
    player.wait(3.2)
    yield "countdown"
    player.until(lambda: isinstance(player.scene, Show))
    player.wait(5.2)
    yield "creature"
    player.until(lambda: player.scene.duel and len(player.scene.duel.board) > 5)
    yield "duel"
    player.until(lambda: player.scene.duel.outcome)
    player.wait(2)
    yield "winner"


def busiest(player: Player) -> Iterator[None]:
    """A creature builds itself and comes alive, with confetti."""
    _walk_away(player)
    player.until(lambda: isinstance(player.scene, Show))
    for _ in range(420):
        yield


def _walk_away(player: Player) -> None:
    assert isinstance(player.host, Attendant)
    player.step(player.host.kiosk.idle_seconds)
