"""Exports a creation: as a picture, as a sheet to print, or as its record."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from pathlib import Path

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.rules.creation import Creation
from game.scenes.common.app import App, Permission
from game.scenes.workshop.appearance import each_dressed, title
from game.storage.files.save_store import EXPORTS
from game.storage.gallery import creation_record
from game.storage.records import SUFFIX, PastLimit, write_record
from game.ui import drawing, theme
from game.ui.creatures.costume import DressedCreature
from game.ui.dialog import Dialog
from game.ui.export.creature_picture import CreaturePicture
from game.ui.export.puzzle_sheet import puzzle_sheet
from game.ui.layout import Size, between
from game.ui.text import font, path_lines
from game.ui.widgets.basic import Label, Panel, Widget
from game.ui.widgets.buttons import Button

_LINE_HEIGHT = 35


class ExportDialog(Dialog):
    """It shows the full path of the last file that it wrote."""

    first_focus = "png"

    def __init__(self, app: App, creation: Creation) -> None:
        super().__init__(app.ui, app.stack)
        self.path: Path | None = None
        self._app = app
        self._creation = creation
        self._name = title(self.words, creation)

    @cached_property
    def _creatures(self) -> list[DressedCreature]:
        return each_dressed(self._creation)

    def title(self) -> str:
        return self.words("tip.export")

    def size(self) -> Size:
        return (800, 1200) if self.ui.m.portrait else (1240, 740)

    def content(self, area: Rect) -> Iterator[Widget]:
        m, picture = self.ui.m, CreaturePicture(self._creation, self._creatures)
        kinds: tuple[tuple[str, str, str, str, Callable[[], bytes]], ...] = (
            ("png", "picture", theme.TEAL, ".png", partial(picture.png, self._name)),
            ("svg", "shape", theme.PURPLE, ".svg", partial(picture.svg, self._name)),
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
        yield from self._path_panel(between(area, cards.bottom + m(28)))

    def _path_panel(self, area: Rect) -> Iterator[Widget]:
        m, saves = self.ui.m, self._app.saves
        yield Panel(area, drawing.mix(theme.GREEN if self.path else theme.SAND, theme.PAPER, 0.8))
        head = between(m.inset(area, 24, 14), bottom=area.top + m(68))
        yield Label(head, self.words("workshop.saved" if self.path else "workshop.goes-to"))
        room = between(m.inset(area, 24, 12), head.bottom)
        place = self.path or (saves.root and saves.root / EXPORTS)
        face, most = font(m(theme.SMALL_TEXT)), room.height // m(_LINE_HEIGHT)
        lines = path_lines(str(place.absolute()) if place else "", face, room.width, most)
        yield Label(room, "\n".join(lines), theme.SMALL_TEXT, typed=True)

    def _paint_card(self, kind: str, icon: str, colour: str, canvas: Canvas, rect: Rect) -> None:
        m = self.ui.m
        badge = drawing.badge(icon, rect.height // 2, colour)
        drawing.stamp(canvas, badge, (rect.centerx, rect.top + rect.height * 0.33))
        caption = m.inset(between(rect, rect.bottom - m(104)), 12, 10)
        Label(caption, self.words(f"workshop.export.{kind}"), 32).draw(self.ui, canvas)

    def _sheet(self) -> bytes:
        return puzzle_sheet(self._creation, self._creatures, self._name, self.words)

    def _record(self) -> bytes:
        return write_record(creation_record(self._creation)).encode()

    def _export(self, kind: str, suffix: str, make: Callable[[], bytes]) -> None:
        if not self._app.allows(Permission.EXPORT):
            return
        name = self.words("workshop.sheet-file", name=self._name) if kind == "sheet" else self._name
        try:
            self.path = self._app.saves.export(name, suffix, make())
        except PastLimit as error:
            self.say("warning", self.words(f"refusal.{error.reason}"), theme.RED)
            return
        if self.path:
            self.ui.audio.play("confirm")
        else:
            self.say("warning", self.words("export.failed"), theme.RED)
