"""The puzzle book as a PDF file: a cover, a first creature step by step, puzzles and solutions."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

from game.rules.board import Board
from game.rules.puzzle import Puzzle
from game.ui import theme
from game.ui.drawing import mix
from game.ui.export import page_parts as parts
from game.ui.export.creature_picture import text_markup
from game.ui.export.page_parts import MIDDLE, Subject
from game.ui.export.pdf import PRINTED, Page, pdf_bytes
from game.ui.tiles import tile_art
from game.ui.tiles.outlines import Bounds, turned
from game.ui.words import Words

_PUZZLES_A_PAGE, _SOLUTIONS_A_PAGE = 2, 4
_COVER_COLUMNS, _STEP_COLUMNS = 3, 3
_BODY = parts.inset(PRINTED, 0.5, 0.5, 9)  # above the page number

Numbered = Sequence[tuple[int, Subject]]


def booklet(subjects: Sequence[Subject], words: Words) -> bytes:
    """The subjects go from easy to hard."""
    numbered = list(enumerate(subjects, 1))
    inside = [
        _first_steps(subjects[0], words),
        *(_puzzles(some, words) for some in _batched(numbered, _PUZZLES_A_PAGE)),
        *(_solutions(some, words) for some in _batched(numbered, _SOLUTIONS_A_PAGE)),
    ]
    pages = (
        page + text_markup(str(number), (MIDDLE, PRINTED.bottom - 1), 4, 20, theme.MUTED)
        for number, page in enumerate(inside, 2)
    )
    cover = _cover(subjects, words)
    return pdf_bytes(map(Page, [cover, *pages]), words("export.booklet"), words.language)


def _batched(numbered: Numbered, size: int) -> Iterator[Numbered]:
    return (numbered[start : start + size] for start in range(0, len(numbered), size))


def _cover(subjects: Sequence[Subject], words: Words) -> str:
    rows = math.ceil(len(subjects) / _COVER_COLUMNS)
    boxes = parts.grid(parts.inset(PRINTED, 0, 32, 16), _COVER_COLUMNS, rows, 2)
    notice = MIDDLE, PRINTED.bottom - 1
    return "".join(
        (
            parts.heading("Palago", words("booklet.subtitle", count=len(subjects))),
            *(parts.portrait(s.creatures, box) for s, box in zip(subjects, boxes, strict=False)),
            text_markup(words("credits.palago"), (MIDDLE, PRINTED.bottom - 7), 4.6, PRINTED.width),
            text_markup(words("booklet.unofficial"), notice, 3, PRINTED.width, theme.MUTED),
        )
    )


def _first_steps(subject: Subject, words: Words) -> str:
    tiles, angle = Puzzle(subject.picture).solution, subject.picture.angle
    rows = math.ceil((len(tiles) + 1) / _STEP_COLUMNS)
    boxes = parts.grid(parts.inset(_BODY, 0, 32, 30), _STEP_COLUMNS, rows)
    extent = parts.tile_bounds(subject.solution, angle)
    ring = tile_art.hexagon(angle, f'fill="none" stroke="{theme.RED}" stroke-width=".16"')
    page = [parts.heading(words("booklet.how"), words("booklet.steps"))]
    for count, (tile, box) in enumerate(zip(tiles, boxes, strict=False), 1):
        laid = Board(tiles[:count])
        step = parts.seams(subject.solution, angle) + parts.flat_tiles(laid, angle)
        step += parts.seams(laid, angle) + parts.moved(ring, turned(tile.cell.centre, angle))
        page += (
            parts.frame(box, theme.SAND),
            text_markup(str(count), (box.left + 7, box.top + 9), 7, 10),
            parts.placed(step, extent, parts.inset(box, 4, 10, 4)),
        )
    last = boxes[len(tiles)]
    page += (
        parts.frame(last, theme.GREEN),
        parts.portrait(subject.creatures, parts.inset(last, 3, 3, 3)),
        text_markup(words("booklet.shape"), (MIDDLE, _BODY.bottom - 16), 5, PRINTED.width),
        text_markup(words("booklet.any-way"), (MIDDLE, _BODY.bottom - 8), 5, PRINTED.width),
    )
    return "".join(page)


def _puzzles(numbered: Numbered, words: Words) -> str:
    boxes = parts.grid(_BODY, 1, _PUZZLES_A_PAGE)
    return "".join(_puzzle(*each, box, words) for each, box in zip(numbered, boxes, strict=False))


def _puzzle(number: int, subject: Subject, box: Bounds, words: Words) -> str:
    """The dressed creature, and beside it a card with its stars, tiles and bare shape."""
    colour = theme.DIFFICULTY_COLOURS[subject.stars]
    card = Bounds(box.right - 56, box.top + 5, box.right - 5, box.bottom - 5)
    picture, (x, _) = parts.inset(box._replace(right=card.left), 5, 21, 5), card.centre
    count = words("workshop.supply", count=len(subject.solution))
    tick = Bounds(x - 6, card.bottom - 24, x + 6, card.bottom - 12)
    return "".join(
        (
            parts.frame(box, colour),
            text_markup(f"{number}. {subject.name}", (picture.centre[0], box.top + 15), 11, 115),
            parts.portrait(subject.creatures, picture),
            parts.frame(card, "none", mix(colour, theme.PAPER, 0.6)),
            parts.stars(subject.stars, (x, card.top + 10), 10),
            text_markup(count, (x, card.top + 25), 7, card.width - 6),
            parts.bare_shape(subject, parts.inset(card, 3, 30, 28)),
            parts.frame(tick, theme.INK, theme.PAPER),
            text_markup(words("booklet.built"), (x, card.bottom - 5), 4.4, card.width - 6),
        )
    )


def _solutions(numbered: Numbered, words: Words) -> str:
    boxes = parts.grid(parts.inset(_BODY, 0, 14, 0), 2, _SOLUTIONS_A_PAGE // 2)
    return text_markup(words("booklet.solutions"), (MIDDLE, PRINTED.top + 9), 10, 140) + "".join(
        parts.frame(box, theme.DIFFICULTY_COLOURS[subject.stars])
        + text_markup(f"{number}. {subject.name}", (box.centre[0], box.top + 7.5), 5.5, 80)
        + parts.solution(subject, parts.inset(box, 3, 10, 2))
        for (number, subject), box in zip(numbered, boxes, strict=False)
    )
