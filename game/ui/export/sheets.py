"""Loose sheets to print, as PDF files: a puzzle, pages to colour, and tiles to cut out."""

from __future__ import annotations

from collections.abc import Sequence

from game.rules.grid import ROOT3
from game.ui import theme
from game.ui.export import page_parts as parts
from game.ui.export.creature_picture import text_markup
from game.ui.export.line_art import line_art
from game.ui.export.page_parts import MIDDLE, Subject
from game.ui.export.pdf import PRINTED, PRINTED_SIDEWAYS, Page, pdf_bytes
from game.ui.tiles import tile_art
from game.ui.words import Words

_WIDEST_UPRIGHT = 1.3  # a creature's width to its height
# In millimetres.
_FOLD = 168
_CUT_EDGE = 20
_CUT_COLUMNS, _CUT_ROWS, _CUT_PAGES = 4, 6, 2  # the 48 tiles of a box
_DASHED = f'fill="none" stroke="{theme.MUTED}" stroke-width=".3" stroke-dasharray="2 1.5"'


def puzzle_sheet(subject: Subject, words: Words) -> bytes:
    """The creature above, and its solution below a fold."""
    page = (
        parts.heading(subject.name, words("sheet.task", count=len(subject.solution))),
        parts.portrait(subject.creatures, PRINTED._replace(top=48, bottom=_FOLD - 5)),
        f'<path d="M{PRINTED.left} {_FOLD}H{PRINTED.right}" {_DASHED}/>',
        text_markup(words("sheet.fold"), (MIDDLE, _FOLD + 5.5), 3.6, 170, theme.MUTED),
        text_markup(words("sheet.solution"), (MIDDLE, _FOLD + 15), 7, 170),
        parts.solution(subject, PRINTED._replace(top=_FOLD + 19, bottom=PRINTED.bottom - 7)),
        parts.credit(words),
    )
    return pdf_bytes([Page("".join(page))], subject.name, words.language)


def colouring_pages(subjects: Sequence[Subject], words: Words) -> bytes:
    """A page for each, with no ink but that of the lines."""
    pages = (_colouring_page(subject, words) for subject in subjects)
    return pdf_bytes(pages, words("export.colouring", count=len(subjects)), words.language)


def _colouring_page(subject: Subject, words: Words) -> Page:
    extent = parts.extent(subject.creatures)
    sideways = extent.width > _WIDEST_UPRIGHT * extent.height
    room = PRINTED_SIDEWAYS if sideways else PRINTED
    x, artist = room.centre[0], f"{words('sheet.artist')} {'_' * 22}"
    markup = (
        text_markup(subject.name, (x, room.top + 15), 17, room.width)
        + parts.portrait([*map(line_art, subject.creatures)], parts.inset(room, 0, 20, 19))
        + text_markup(artist, (x, room.bottom - 9), 6, 170)
        + parts.credit(words, room)
    )
    return Page(markup, sideways)


def tile_sheets(words: Words) -> bytes:
    """The tiles touch at their corners, so that every cut runs straight across the sheet."""
    down = ROOT3 * _CUT_EDGE
    left, top = MIDDLE - (_CUT_COLUMNS - 0.5) * _CUT_EDGE, PRINTED.top + 34 + down / 2
    guides = "".join(
        f'<path d="M-.75 {ROOT3 / 2}H.75" transform="rotate({turn})"/>'
        for turn in range(0, 360, 60)
    )
    places = [
        (left + (2 * column + row % 2) * _CUT_EDGE, top + row * down)
        for row in range(_CUT_ROWS)
        for column in range(_CUT_COLUMNS)
    ]
    tile = tile_art.flat_markup(30)
    tile += f'<g stroke="{theme.MUTED}" stroke-width=".01">{guides}</g>'
    title = words("export.tiles")
    page = (
        parts.heading(title, words("sheet.cut"))
        + "".join(parts.moved(tile, place, _CUT_EDGE) for place in places)
        + parts.credit(words)
    )
    return pdf_bytes([Page(page)] * _CUT_PAGES, title, words.language)
