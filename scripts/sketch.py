"""Draws creatures for their designer: `python -m scripts.sketch --help`."""

from __future__ import annotations

import argparse
import itertools
import math
import random
from collections.abc import Iterator, Sequence, Set
from pathlib import Path
from typing import NamedTuple

import pygame

from game.content.creatures import Creature, creature, creatures
from game.languages import FALLBACK
from game.rules.board import Board
from game.rules.figures import region_at
from game.rules.grid import Colour, Corner, Tile, Turn
from game.rules.picture import Picture
from game.storage.records.notation import RecordError, read_pair, write_tiles
from game.ui import theme
from game.ui.creatures.costume import Costume, DressedCreature
from game.ui.text import word

GALLERY = Path(__file__).resolve().parent.parent / "docs" / "images" / "creatures.png"
BARE = Costume(theme.YELLOW)
COLUMNS = 6
PANEL = 300
MARGIN = 16
CAPTION = 44
# Each cell with three chosen corners triples the number of shapes.
MOST_CHOICES = 4


class Panel(NamedTuple):
    picture: Picture
    costume: Costume
    caption: str


def boards(corners: Set[Corner]) -> Iterator[Board]:
    """Every board without a hole on which these yellow corners are one closed figure."""
    options = {}
    for cell in sorted({cell for corner in corners for cell in corner.cells}):
        chosen = [corner in corners for corner in cell.corners(Colour.YELLOW)]
        # The tip is the odd corner out: chosen alone, or left over beside a straight.
        options[cell] = [turn for turn in Turn if chosen[turn] != (sum(chosen) == 2)]
    if sum(len(turns) > 1 for turns in options.values()) > MOST_CHOICES:
        raise ValueError(f"at most {MOST_CHOICES} cells may have all three corners chosen")
    for turns in itertools.product(*options.values()):
        board = Board(map(Tile, options, turns))
        region = region_at(board, min(corners))
        if region.is_figure and region.corners == corners and not board.holes:
            yield board


def sheet(panels: Sequence[Panel], columns: int = COLUMNS, side: int = PANEL) -> pygame.Surface:
    """Pictures in rows, each as large as fits above its caption."""
    height = side + CAPTION
    image = pygame.Surface((columns * side, math.ceil(len(panels) / columns) * height + MARGIN))
    image.fill(theme.BACKGROUND_MIDDLE)
    for index, panel in enumerate(panels):
        row, column = divmod(index, columns)
        place = pygame.Rect(column * side, row * height, side, side)
        art = DressedCreature.of(panel.picture, panel.costume).fitted(side - 2 * MARGIN)
        image.blit(art, art.get_rect(center=place.center))
        caption = word(panel.caption, CAPTION // 2, theme.INK)
        image.blit(caption, caption.get_rect(midtop=place.midbottom))
    return image


def draw_corners(places: Sequence[str], out: Path) -> None:
    """Draw each shape that the corners allow at all twelve angles, and print its tiles."""
    found = list(boards({Corner(*read_pair(place), Colour.YELLOW) for place in places}))
    if not found:
        raise ValueError("these corners make no single figure without a hole")
    panels = []
    for number, board in enumerate(found, 1):
        title = f"{number}: {len(board)} tiles"
        print(f"{title}: {write_tiles(board.tiles)}")
        panels += [Panel(Picture(board, a), BARE, f"{title}, {a}°") for a in range(0, 360, 30)]
    _save(sheet(panels), out)


def draw_creature(subject: Creature, out: Path) -> None:
    dressed = _portrait(subject)
    _save(sheet([dressed._replace(costume=BARE), dressed], columns=2, side=2 * PANEL), out)


def draw_gallery(out: Path) -> None:
    _save(sheet([_portrait(subject) for subject in creatures()]), out)


def draw_blind_test(folder: Path, seed: int) -> None:
    """Two shuffled sheets with numbers for names, and the answers in a file of their own."""
    lot = random.Random(seed)
    subjects = [subject for subject in creatures() if subject.stars]
    answers = []
    for name in ("dressed", "bare"):
        lot.shuffle(subjects)
        panels = []
        for number, subject in enumerate(subjects, 1):
            costume = BARE if name == "bare" else Costume.parse(subject.costume)
            panels.append(Panel(subject.picture, costume, str(number)))
            answers.append(f"{name} {number}: {subject.key}\n")
        _save(sheet(panels), folder / f"{name}.png")
    (folder / "answers.txt").write_text("".join(answers), encoding="utf-8")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Draw creatures, and count their tiles.")
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("--creature", metavar="KEY", help="one creature, bare and dressed")
    what.add_argument("--corners", help='the tops of these cells, such as "0,0 1,0 0,1 2,0"')
    what.add_argument("--gallery", action="store_true", help="all creatures, for the manual")
    what.add_argument("--blind", type=Path, metavar="DIR", help="unlabelled sheets and answers")
    parser.add_argument("--seed", type=int, default=0, help="the order of the unlabelled sheets")
    parser.add_argument("--out", type=Path, help="the PNG to write")
    options = parser.parse_args(arguments)
    out = options.out or (GALLERY if options.gallery else Path("sketch.png"))
    try:
        if options.gallery:
            draw_gallery(out)
        elif options.blind:
            draw_blind_test(options.blind, options.seed)
        elif options.corners:
            draw_corners(options.corners.split(), out)
        else:
            draw_creature(creature(options.creature), out)
    except (KeyError, ValueError, RecordError) as error:
        parser.error(error.args[0])


def _portrait(subject: Creature) -> Panel:
    name = subject.name(FALLBACK)
    caption = f"{name}, {len(subject.picture.board)} tiles"
    return Panel(subject.picture, Costume.parse(subject.costume), caption)


def _save(image: pygame.Surface, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(image, path)
    print(path)


if __name__ == "__main__":
    main()
