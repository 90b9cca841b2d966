"""Taking a creation away: as a picture, as a sheet to print, or as its record."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from pathlib import Path

from pygame import Rect

from game.engine.canvas import Canvas
from game.rules.creation import Creation
from game.scenes.app import App, Deed
from game.scenes.workshop.looks import each_dressed, title
from game.storage.gallery import creation_record
from game.storage.records import SUFFIX, PastLimit, write_record
from game.storage.shelf import EXPORTS
from game.ui import art, theme
from game.ui.buttons import Button
from game.ui.costume import Dressed
from game.ui.dialog import Dialog
from game.ui.keepsake import Keepsake
from game.ui.layout import Size, between
from game.ui.sheet import puzzle_sheet
from game.ui.text import font, path_lines
from game.ui.widgets import Label, Panel, Widget

_LINE = 35


class Exporting(Dialog):
    """It goes on showing where the last file went, in full."""

    first_focus = "png"

    def __init__(self, app: App, creation: Creation) -> None:
        super().__init__(app.kit, app.stack)
        self.path: Path | None = None
        self._app = app
        self._creation = creation
        self._name = title(self.words, creation)

    @cached_property
    def _creatures(self) -> list[Dressed]:
        return each_dressed(self._creation)

    def title(self) -> str:
        return self.words("tip.export")

    def size(self) -> Size:
        return (800, 1200) if self.kit.m.portrait else (1240, 740)

    def content(self, area: Rect) -> Iterator[Widget]:
        m, keepsake = self.kit.m, Keepsake(self._creation, self._creatures)
        kinds: tuple[tuple[str, str, str, str, Callable[[], bytes]], ...] = (
            ("png", "picture", theme.TEAL, ".png", partial(keepsake.png, self._name)),
            ("svg", "shape", theme.PURPLE, ".svg", partial(keepsake.svg, self._name)),
            ("sheet", "print", theme.ORANGE, ".svg", self._sheet),
            ("record", "tiles", theme.BLUE, SUFFIX, self._record),
        )
        cards = between(area, bottom=area.top + m(580 if m.portrait else 280))
        for (kind, icon, colour, suffix, make), rect in zip(
            kinds, m.grid(cards, len(kinds), (290, 270)), strict=True
        ):
            yield Button(
                kind,
                rect,
                partial(self._export, kind, suffix, make),
                paint=partial(self._paint_card, kind, icon, colour),
                enabled=kind != "sheet" or bool(self._creatures),
            )
        yield from self._receipt(between(area, cards.bottom + m(28)))

    def _receipt(self, area: Rect) -> Iterator[Widget]:
        m, shelf = self.kit.m, self._app.shelf
        yield Panel(area, art.mix(theme.GREEN if self.path else theme.SAND, theme.PAPER, 0.8))
        head = between(m.inset(area, 24, 14), bottom=area.top + m(68))
        yield Label(head, self.words("workshop.saved" if self.path else "workshop.goes-to"))
        room = between(m.inset(area, 24, 12), head.bottom)
        place = self.path or (shelf.root and shelf.root / EXPORTS)
        face, most = font(m(theme.SMALL_TEXT)), room.height // m(_LINE)
        lines = path_lines(str(place.absolute()) if place else "", face, room.width, most)
        yield Label(room, "\n".join(lines), theme.SMALL_TEXT, typed=True)

    def _paint_card(self, kind: str, icon: str, colour: str, canvas: Canvas, rect: Rect) -> None:
        m = self.kit.m
        badge = art.badge(icon, rect.height // 2, colour)
        art.stamp(canvas, badge, (rect.centerx, rect.top + rect.height * 0.33))
        caption = m.inset(between(rect, rect.bottom - m(104)), 12, 10)
        Label(caption, self.words(f"workshop.export.{kind}"), 32).draw(self.kit, canvas)

    def _sheet(self) -> bytes:
        return puzzle_sheet(self._creation, self._creatures, self._name, self.words)

    def _record(self) -> bytes:
        return write_record(creation_record(self._creation)).encode()

    def _export(self, kind: str, suffix: str, make: Callable[[], bytes]) -> None:
        if not self._app.allows(Deed.EXPORT):
            return
        name = self.words("workshop.sheet-file", name=self._name) if kind == "sheet" else self._name
        try:
            self.path = self._app.shelf.export(name, suffix, make())
        except PastLimit as error:
            self.say("warning", self.words(f"refusal.{error.reason}"), theme.RED)
            return
        if self.path:
            self.kit.audio.play("confirm")
        else:
            self.say("warning", self.words("export.failed"), theme.RED)
