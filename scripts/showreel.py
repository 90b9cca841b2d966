"""Films real play for the README: `python -m scripts.showreel docs/images/showreel.gif`."""

from __future__ import annotations

import argparse
import math
import tempfile
from pathlib import Path

import pygame
from PIL import Image

from game.engine.input.intents import Pixel
from game.rules.duel import Duel
from game.rules.history import History
from game.scenes import modes
from game.storage.records import Record
from game.storage.records.notation import read_tiles
from game.ui import theme
from scripts.player import STEP, Player
from scripts.tours import duel, party, rush, workshop

_SIZE = (800, 450)
_STEPS_A_FRAME = 2
_PIXELS_A_STEP = 110
_ARROW = ((0, 0), (0, 30), (8, 23), (13, 34), (19, 31), (14, 21), (24, 21))


class Camera(Player):
    """A player whose mouse glides, and who is filmed from `begin` on."""

    def __init__(self, data_dir: Path) -> None:
        self.shots: list[list[Image.Image]] = []
        self._rolling = False
        self._steps = 0
        self._mouse = pygame.Vector2(900, 600)
        super().__init__(data_dir)

    def begin(self) -> None:
        self.shots.append([])
        self._rolling = True

    def cut(self) -> None:
        self._rolling = False

    def step(self, dt: float = STEP, *, draw: bool = False) -> bool:
        drew = super().step(dt, draw=draw)
        self._steps += 1
        if self._rolling and self._steps % _STEPS_A_FRAME == 0:
            picture = self.frame().copy()
            arrow = [self._mouse + corner for corner in _ARROW]
            pygame.draw.polygon(picture, "white", arrow)
            pygame.draw.polygon(picture, theme.INK, arrow, 3)
            small = pygame.transform.smoothscale(picture, _SIZE)
            self.shots[-1].append(Image.frombytes("RGB", _SIZE, pygame.image.tobytes(small, "RGB")))
        return drew

    def move(self, at: Pixel) -> None:
        start = self._mouse
        steps = max(1, math.ceil(start.distance_to(at) / _PIXELS_A_STEP))
        for step in range(1, steps + 1):
            self._mouse = start.lerp(at, step / steps)
            super().move((self._mouse.x, self._mouse.y))


def film(camera: Camera) -> None:
    camera.wait(4)
    camera.begin()
    camera.wait(1)
    camera.app.family.current().welcomed = True
    camera.press("puzzle", "snail")
    camera.begin()
    camera.wait(0.4)
    camera.lay(*camera.scene.target.puzzle.solution)
    camera.wait(2.6)
    camera.cut()

    *turns, last = map(read_tiles, duel.GAME)
    camera.app.home()
    modes.open_record(camera.app, Record("duel", History(Duel(), turns)))
    camera.wait(1)
    camera.begin()
    camera.lay(*last)
    camera.press("confirm")
    camera.wait(4.2)
    camera.cut()

    party.try_out(camera, party.sit_down(camera, 4, party.FOUR_SEATS[:8]))
    camera.wait(0.5)
    camera.begin()
    camera.press("confirm")
    camera.until(lambda: camera.scene.mode.throws.waiting)
    camera.press("confirm")
    camera.wait(1.8)
    camera.cut()

    camera.app.home()
    camera.press("rush", "play-together")
    camera.until(lambda: camera.scene.running)
    camera.begin()
    for _ in range(3):
        rush.catch_a_berry(camera)
    camera.wait(1.3)
    camera.cut()

    camera.app.home()
    camera.press("workshop", "new")
    camera.wait(0.5)
    camera.begin()
    workshop.draw(camera, workshop.DOG)
    camera.wait(2.2)


def _with_one_palette(shot: list[Image.Image]) -> list[Image.Image]:
    """What stands still then stays the same from frame to frame, and is stored only once."""
    samples = shot[:: max(1, len(shot) // 8)]
    strip = Image.new("RGB", (_SIZE[0], _SIZE[1] * len(samples)))
    for number, frame in enumerate(samples):
        strip.paste(frame, (0, number * _SIZE[1]))
    palette = strip.quantize(255, Image.Quantize.MEDIANCUT, kmeans=2)
    return [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in shot]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    out = parser.parse_args().out
    with tempfile.TemporaryDirectory() as data:
        camera = Camera(Path(data))
        film(camera)
        camera.close()
    first, *rest = (frame for shot in camera.shots for frame in _with_one_palette(shot))
    milliseconds = round(STEP * _STEPS_A_FRAME * 1000)
    first.save(out, save_all=True, append_images=rest, duration=milliseconds, loop=0)


if __name__ == "__main__":
    main()
