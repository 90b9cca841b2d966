"""Draws every screen of the game, at each size and in each language, and lists what is amiss.

    python -m scripts.screens OUT [--tour duel] [--size 1280x720] [--language de]

`OUT` gets one PNG for each, and sheets that show six at a time. It prints how many buttons each
screen has, and for a playing screen how much of its room the board fills, and its contrasts.
"""

from __future__ import annotations

import argparse
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, product
from pathlib import Path

import pygame

from game.languages import languages
from game.ui.screen import Screen
from game.ui.widgets.basic import Label
from game.ui.widgets.buttons import Button
from game.ui.widgets.character import Character
from game.ui.widgets.tile_supply import TileSupply
from scripts.board_measures import measure_board
from scripts.tours import TOURS, pose, stops

SIZES = ((800, 480), (1280, 720), (1920, 1080), (3840, 2160), (1080, 1920))
_LEAST_TARGET, _LEAST_TARGET_AT_1080P = 44, 64
_SHEET_WIDTH = 1920
_A_SHEET = 6


def faults(screen: Screen) -> Iterator[str]:
    """Words that do not fit, things outside the window, small targets, and overlaps."""
    ui = screen.ui
    solid = [w for w in screen.widgets if isinstance(w, Button | Label | Character | TileSupply)]
    for widget in screen.widgets:
        if not widget.fits(ui):
            yield f"the words of {_called(widget)} do not fit"
    least = max(_LEAST_TARGET, ui.m(_LEAST_TARGET_AT_1080P))
    for widget in solid:
        if not ui.m.window.contains(widget.rect):
            yield f"{_called(widget)} sticks out of the window"
        if isinstance(widget, Button) and min(widget.rect.size) < least:
            yield f"{_called(widget)} is too small"
    for under, over in combinations((w for w in solid if not isinstance(w, Label)), 2):
        on_a_card = isinstance(under, Button) and under.paint and over.rect.w < under.rect.w
        if under.rect.colliderect(over.rect) and not on_a_card:
            yield f"{_called(over)} overlaps {_called(under)}"


def buttons(screen: Screen) -> list[str]:
    """The names of the buttons on a screen."""
    return [widget.name for widget in screen.widgets if isinstance(widget, Button)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--tour", action="append", choices=TOURS)
    parser.add_argument("--size", action="append", type=lambda s: tuple(map(int, s.split("x"))))
    parser.add_argument("--language", action="append", choices=languages())
    asked = parser.parse_args()
    asked.out.mkdir(parents=True, exist_ok=True)
    for tour in asked.tour or TOURS:
        drawn = defaultdict(list)
        with tempfile.TemporaryDirectory() as data:
            for name, player in stops(tour, Path(data)):
                print(f"{tour} {name} has {len(buttons(player.scene))} buttons")
                for size, language in product(asked.size or SIZES, asked.language or languages()):
                    pose(player, size, language)
                    kind = f"{size[0]}x{size[1]}-{language}"
                    drawn[kind].append(asked.out / f"{tour}-{name}-{kind}.png")
                    pygame.image.save(player.frame(), drawn[kind][-1])
                    if board := measure_board(player):
                        print(f"{tour} {name} {kind} measures {board}")
                    for fault in (*faults(player.scene), *(board.faults() if board else ())):
                        print(f"{tour} {name} {kind}: {fault}")
        for kind, files in drawn.items():
            for page, first in enumerate(range(0, len(files), _A_SHEET), 1):
                sheet = _sheet(files[first : first + _A_SHEET])
                pygame.image.save(sheet, asked.out / f"sheet-{tour}-{kind}-{page}.png")


def _called(widget: object) -> str:
    return repr(getattr(widget, "name", "") or getattr(widget, "text", type(widget).__name__))


def _sheet(files: list[Path]) -> pygame.Surface:
    images = [pygame.image.load(file) for file in files]
    columns = 2 if images[0].width > images[0].height else _A_SHEET
    width = min(images[0].width, _SHEET_WIDTH // min(columns, 4))
    height = images[0].height * width // images[0].width
    sheet = pygame.Surface(((width + 6) * columns, (height + 6) * -(-len(files) // columns)))
    for index, image in enumerate(images):
        corner = index % columns * (width + 6), index // columns * (height + 6)
        sheet.blit(pygame.transform.smoothscale(image, (width, height)), corner)
    return sheet


if __name__ == "__main__":
    main()
