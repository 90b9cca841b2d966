from collections.abc import Iterator

import pygame

from game.engine.input.devices import Device
from game.storage.kept_games import saved_name
from game.storage.records import read_record
from scripts.player import Player
from scripts.virtual_pad import VirtualPad


def tour(player: Player) -> Iterator[str]:
    player.app.saves.write_record(saved_name("duel"), read_record(b"game: duel"))
    player.app.home()
    yield "continue"
    player.press("quit")
    yield "farewell"
    player.press("stay", "settings")
    yield "settings"
    player.press("credits")
    yield "credits"
    player.press("close", "pad-setup")
    yield "no-pad"
    with VirtualPad(player.step) as stick:
        stick.flick(pygame.HAT_UP, pygame.HAT_DOWN, pygame.HAT_LEFT, pygame.HAT_RIGHT)
        stick.tap(2, 1)
        yield "pad-setup"
    player.press("close", "contrast", "motion")
    player.device = Device.KEYBOARD
    player.focus("music")
    player.wait(1)
    yield "high-contrast"


def busiest(player: Player) -> Iterator[None]:
    """A slider is dragged to and fro."""
    player.press("settings")
    rect = player.widget("music").rect
    player.down(rect.center)
    for frame in range(240):
        at = rect.left + rect.width * abs(frame % 120 - 60) // 60, rect.centery
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=at))
        yield
