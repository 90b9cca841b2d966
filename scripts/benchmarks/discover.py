"""Times the invention of creatures at every size, and draws a sheet of fifty."""

from __future__ import annotations

import argparse
import statistics
import time
from collections.abc import Sequence
from pathlib import Path

import pygame
from font_fredoka_one import FredokaOne

from game.invention import LARGEST, SMALLEST, Discovery, discover
from game.ui.creatures.costume import INK
from game.ui.creatures.outfits import dress

COLUMNS, ROWS = 10, 5
BOX, CAPTION = 240, 34
TABLE = "#f8e6c4"


def measure(seeds: int) -> None:
    times = []
    for size in range(SMALLEST, LARGEST + 1):
        for seed in range(seeds):
            start = time.process_time()
            discover(size, seed)
            times.append((1000 * (time.process_time() - start), size, seed))
    median = statistics.median(ms for ms, _, _ in times)
    slowest, size, seed = max(times)
    print(f"{len(times):,} creatures: median {median:.0f} ms of CPU time")
    print(f"slowest {slowest:.0f} ms (size {size}, seed {seed}); the target is 500 ms")


def sheet(found: Sequence[Discovery]) -> pygame.Surface:
    pygame.font.init()
    font = pygame.font.Font(FredokaOne, 19)
    page = pygame.Surface((COLUMNS * BOX, ROWS * (BOX + CAPTION)))
    page.fill(TABLE)
    for index, (picture, outfit, name) in enumerate(found):
        row, column = divmod(index, COLUMNS)
        box = pygame.Rect(column * BOX, row * (BOX + CAPTION), BOX, BOX)
        dressed = dress(picture, outfit)
        image, _ = dressed.render(BOX / (max(dressed.bounds.width, dressed.bounds.height) + 3))
        page.blit(image, image.get_rect(center=box.center))
        caption = font.render(f"{name}, {len(picture.board)}", True, INK)
        page.blit(caption, caption.get_rect(midtop=box.midbottom))
    return page


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=5, help="creatures to time at each size")
    parser.add_argument("--sheet", type=Path, help="a PNG file to draw fifty creatures in")
    parser.add_argument("--first", type=int, default=0, help="the sheet's first seed")
    options = parser.parse_args()
    measure(options.seeds)
    if options.sheet:
        count = COLUMNS * ROWS
        growth = (LARGEST / SMALLEST) ** (1 / (count - 1))
        found = [discover(round(SMALLEST * growth**n), options.first + n) for n in range(count)]
        pygame.image.save(sheet(found), options.sheet)


if __name__ == "__main__":
    main()
