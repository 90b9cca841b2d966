from collections.abc import Iterator
from dataclasses import replace

from game.scenes.kiosk import KioskSupervisor
from game.scenes.kiosk.attract_show import AttractShow
from game.scenes.kiosk.error_screen import ErrorScreen
from game.scenes.kiosk.pin import PinLock, PinPad
from scripts.player import Player

OPTIONS = {"kiosk": True, "fullscreen": False}


def tour(player: Player) -> Iterator[str]:
    app = player.app
    yield "menu"
    app.stack.push(PinPad(app, PinLock(app.ui.clock, "24681357", lambda _: None), app.loop.stop))
    player.press("digit-2", "digit-4", "digit-6")
    yield "pin"
    player.press("done", "digit-1", "done", "digit-1", "done")
    yield "locked"
    player.press("close")
    restrictions, app.restrictions = (
        app.restrictions,
        replace(app.restrictions, modes=("puzzle", "duel")),
    )
    app.stack.refresh()
    player.wait(4)
    yield "two-modes"
    app.restrictions = restrictions
    app.stack.push(ErrorScreen(app, "kiosk.txt: line 2: pin must be 4 to 8 digits, or none"))
    yield "out-of-order"
    app.stack.pop()
    _walk_away(player)
    player.wait(3.2)
    yield "countdown"
    player.until(lambda: isinstance(player.scene, AttractShow))
    player.until(lambda: player.scene.rush.round.state.eaten)
    player.wait(0.3)
    yield "rush"
    player.until(lambda: not player.scene.rush)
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
    player.until(lambda: isinstance(player.scene, AttractShow))
    player.until(lambda: not player.scene.rush)
    for _ in range(420):
        yield


def _walk_away(player: Player) -> None:
    assert isinstance(player.supervisor, KioskSupervisor)
    player.step(player.supervisor.kiosk.idle_seconds)
