import math
import random
from collections.abc import Iterator
from dataclasses import replace

import pygame

from game.invention import discover
from game.rules.board import MOST_TILES, Board
from game.rules.creation import Creation, supply_for
from game.rules.grid import Cell, Turn
from game.scenes.workshop.editor import Editor
from game.storage.gallery import Gallery
from scripts.player import Player


def invented(size: int, seed: int) -> Creation:
    picture, outfit, name = discover(size, seed)
    return Creation(picture.board, picture.angle, outfit, name, supply_for(size))


def random_board(count: int) -> Creation:
    """Tiles in any turn, from the middle outwards, which close dozens of figures."""
    rng = random.Random(1)
    cells = [Cell(q, r) for q in range(-30, 31) for r in range(-20, 21)]
    cells.sort(key=lambda cell: math.hypot(cell.centre[0] / 1.4, cell.centre[1]))
    board = Board((cell, rng.choice(list(Turn))) for cell in cells[:count])
    return Creation(board, supply=supply_for(count))


def tour(player: Player) -> Iterator[str]:
    player.press("workshop")
    yield "empty-gallery"
    player.press("new")
    player.wait(0.5)
    yield "new"
    player.press("back")
    gallery = Gallery(player.app.saves)
    for seed, size in enumerate((12, 16, 20, 30, 48, 18)):
        gallery.add(invented(size, seed))
    player.press("discover")
    player.wait(1.5)
    yield "discover"
    player.press("keep", "back")
    player.wait(0.5)
    yield "gallery"
    player.press("gallery/7")
    player.wait(0.5)
    yield "build"
    for tool in ("paint", "stickers", "count"):
        player.press(tool)
        player.wait(0.5)
        yield tool
    player.press("export", "record")
    yield "export"
    player.press("close", "back")
    whole = invented(48, 4)
    *_, last = whole.board.tiles
    player.app.stack.push(
        Editor(player.app, replace(whole, board=whole.board.without([last.cell])))
    )
    player.step()
    player.press(f"turn-{last.turn.hour}")
    player.choose(last.cell)
    player.wait(2.4)
    yield "masterpiece"


def busiest(player: Player) -> Iterator[None]:
    """Pan over 1,000 tiles, laying the last of them on the way."""
    player.press("workshop")
    player.app.stack.push(Editor(player.app, random_board(MOST_TILES - 8)))
    player.wait(1)
    player.frame()
    view = player.scene.view
    for frame in range(240):
        if frame % 30 == 15:
            at = view.pixel(min(view.state.free, key=lambda cell: math.hypot(*cell.centre)))
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                pygame.event.post(pygame.Event(kind, pos=at, button=pygame.BUTTON_LEFT))
        else:
            view.camera.pan((6 * math.cos(frame / 10), 3 * math.sin(frame / 10)))
        yield
