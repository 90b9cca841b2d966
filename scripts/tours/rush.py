from collections.abc import Iterator

import pygame

from game.bots.rush import best_plan
from game.rules.grid import Cell
from scripts.player import Player

_PADS = range(4)


def tour(player: Player) -> Iterator[str]:
    player.press("rush")
    yield "lobby"
    player.press("play-together")
    player.wait(0.9)
    yield "countdown"
    player.until(lambda: player.scene.running)
    player.wait(1)
    yield "first-round"
    for _ in range(4):
        catch_a_berry(player)
    player.wait(0.25)
    yield "feast"
    player.press("pause")
    yield "pause"
    player.press("resume")
    _run_out(player)
    yield "best-score"
    player.press("back", "play-calm")
    player.until(lambda: player.scene.running)
    catch_a_berry(player)
    player.wait(1.5)
    yield "calm"
    player.press("pause", "home", "rush", "add-person", "add-computer", "add-computer", "seat-1")
    player.press("young")
    yield "seat"
    player.press("close")
    yield "four-seats"
    player.press("play-versus")
    player.until(lambda: player.scene.running)
    player.wait(12)
    player.scene.round.run_clock(player.scene.round.seconds_left - 8)
    for _ in range(2):
        catch_a_berry(player)
    player.wait(0.3)
    yield "last-seconds"
    _run_out(player)
    yield "podium"


def busiest(player: Player) -> Iterator[None]:
    """Four pads in the last seconds. Each makes a good turn every second."""
    player.press("rush")
    for pad in _PADS:
        player.pad(pygame.CONTROLLER_BUTTON_DPAD_UP, pad)
    player.press("play-versus")
    while not player.scene.running:
        player.step(draw=True)
    round_ = player.scene.round
    round_.run_clock(round_.seconds_left - 10)
    for frame in range(540):
        if frame % 15 == 0:
            pad = frame // 15 % len(_PADS)
            round_.cursors[pad].jump(next_twist(player))
            press = {"button": pygame.CONTROLLER_BUTTON_A, "instance_id": pad}
            pygame.event.post(pygame.Event(pygame.CONTROLLERBUTTONDOWN, press))
        yield


def next_twist(player: Player) -> Cell:
    player.scene.round.deal()
    plan = best_plan(player.scene.round.state, 0, 2)
    assert plan
    return plan.twists[0]


def catch_a_berry(player: Player) -> None:
    """With the mouse or a finger."""
    round_, eaten = player.scene.round, player.scene.round.state.eaten
    player.wait(1.3)
    while round_.state.eaten == eaten:
        player.tap(player.scene.view.pixel(next_twist(player)))


def _run_out(player: Player) -> None:
    player.scene.round.run_clock(player.scene.round.seconds_left)
    player.wait(4)
