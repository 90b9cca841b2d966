import math
import random
from collections.abc import Iterator, Sequence
from dataclasses import replace

import pygame

from game.invention import discover
from game.rules.board import MOST_TILES, Board
from game.rules.creation import Creation, supply_for
from game.rules.grid import Cell, Point, Turn
from game.scenes.workshop.editor import Editor
from scripts.player import Player

DOG = (-4.3, -2.5), (-2.6, -2.5), (-0.87, 0.5), (2.6, 0.5), (4.3, 3.5)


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


def draw(player: Player, points: Sequence[Point]) -> None:
    """One stroke with the pointer, through points of the board."""
    camera = player.scene.view.camera
    player.until(lambda: not camera.moving)
    pixels = [camera.pixel(point) for point in points]
    player.move(pixels[0])
    player.down(pixels[0])
    for pixel in pixels[1:]:
        player.move(pixel)
    player.up(pixels[-1])


def tour(player: Player) -> Iterator[str]:
    player.press("workshop")
    yield "empty-gallery"
    player.press("new")
    player.wait(0.5)
    yield "new"
    draw(player, DOG)
    draw(player, [(-0.87, 0.5), (-1.73, 2), (-1.73, 3.2)])
    player.wait(2)
    yield "drawn"
    player.press("workshop-more")
    yield "more"
    player.press("close", "undo", "undo")
    player.press("back")
    gallery = player.app.gallery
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
    yield "draw"
    for tool in ("build", "paint", "stickers", "count"):
        player.press(tool)
        player.wait(0.5)
        yield tool
    player.press("export", "record")
    yield "export"
    player.press("close", "as-puzzle")
    player.wait(1)
    yield "as-puzzle"
    player.app.stack.pop()
    player.press("finished")
    player.wait(0.5)
    yield "done"
    whole = invented(48, 4)
    *_, last = whole.board.tiles
    player.app.stack.push(
        Editor(player.app, replace(whole, board=whole.board.without([last.cell])))
    )
    player.step()
    player.press("build", f"turn-{last.turn.hour}")
    player.choose(last.cell)
    player.wait(2.4)
    yield "masterpiece"


def busiest(player: Player) -> Iterator[None]:
    """Pan over 1,000 tiles, laying the last of them on the way."""
    player.press("workshop")
    player.app.stack.push(Editor(player.app, random_board(MOST_TILES - 8)))
    player.press("build")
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
