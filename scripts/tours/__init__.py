"""Walks through the game that stop at every screen, in a busy state.

Each module here has `tour(player)`, which starts on the menu and yields a name at each stop. It may
also have `OPTIONS` for the game. The tests check each stop, and `scripts.screens` draws it.
A mode with no module of its name gets a tour of its first screen.
"""

from __future__ import annotations

import pkgutil
from collections.abc import Generator, Iterator
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import Any

import pygame

from game.app.modes import menu_modes
from game.ui.board.board_input import BoardInput
from scripts.player import Player

WRITTEN_TOURS = {
    module.name.replace("_", "-"): import_module(f"{__name__}.{module.name}")
    for module in pkgutil.iter_modules(__path__)
}
TOURS = tuple(sorted({*WRITTEN_TOURS, *menu_modes()}))


def stops(tour: str, data_dir: Path, **options: Any) -> Generator[tuple[str, Player]]:
    module = WRITTEN_TOURS.get(tour)
    player = Player(data_dir, **getattr(module, "OPTIONS", {}), **options)
    try:
        for name in module.tour(player) if module else _first_screen(player, tour):
            size, settings = player.app.loop.window.size, player.app.settings
            yield name, player
            player.app.loop.window.resize(size)
            player.app.apply(settings)
            player.step(0)
    finally:
        player.close()


def _first_screen(player: Player, mode: str) -> Iterator[str]:
    player.press(mode)
    player.wait(1)
    yield "start"


def pose(player: Player, size: tuple[int, int], language: str) -> None:
    """Show the present screen at another size and in another language, with no time passing.

    A tile that is held over a cell stays over that cell.
    """
    boards = [widget for widget in player.scene.widgets if isinstance(widget, BoardInput)]
    aims = [(board.view, cell) for board in boards if (cell := board.pointed_target)]
    player.app.loop.window.resize(size)
    player.app.apply(replace(player.app.settings, language=language))
    player.step(0)
    for view, cell in aims:
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=view.pixel(cell)))
        player.step(0)
