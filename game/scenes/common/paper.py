"""The cards of what can be printed, and the dialog that prints Palagonia's creatures."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import Rect

from game.content.creatures import creatures
from game.scenes.common import creature_art
from game.scenes.common.app import App, Permission
from game.scenes.common.export import PDF, Export, FileKind
from game.ui import theme
from game.ui.export import sheets
from game.ui.export.booklet import booklet
from game.ui.export.page_parts import Subject
from game.ui.widgets.buttons import Button
from game.ui.words import Words


class PaperDialog(Export):
    def title(self) -> str:
        return self.words("tip.print")

    def kinds(self) -> list[FileKind]:
        words = self.words
        puzzles = [
            Subject(c.name(words.language), c.picture, [creature_art.dressed(c.key)], c.stars)
            for c in creatures()
            if c.stars
        ]
        book = partial(booklet, puzzles, words)
        return [
            _card("booklet", "book", theme.ORANGE, words("export.booklet"), "Palago", book),
            colouring_card(words, puzzles, "Palago"),
            tiles_card(words),
        ]


def print_button(app: App, rect: Rect) -> Iterator[Button]:
    """It opens the dialog. A kiosk has none."""
    if app.allows(Permission.EXPORT):
        yield Button("print", rect, lambda: app.stack.push(PaperDialog(app)), icon="print")


def sheet_card(words: Words, subject: Subject) -> FileKind:
    make = partial(sheets.puzzle_sheet, subject, words)
    return _card("sheet", "print", theme.ORANGE, words("export.sheet"), subject.name, make)


def colouring_card(words: Words, subjects: Sequence[Subject], name: str) -> FileKind:
    caption = words("export.colouring", count=len(subjects))
    make = partial(sheets.colouring_pages, subjects, words)
    return _card("colouring", "brush", theme.PINK, caption, name, make)


def tiles_card(words: Words) -> FileKind:
    make = partial(sheets.tile_sheets, words)
    return _card("cut-out", "scissors", theme.GREEN, words("export.tiles"), "Palago", make)


def _card(
    kind: str, icon: str, colour: str, caption: str, name: str, make: Callable[[], bytes]
) -> FileKind:
    return FileKind(kind, icon, colour, f"{caption}\nPDF", f"{name} - {caption}", PDF, make)
