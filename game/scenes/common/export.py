"""The dialog of every export: it writes a file, shows where it went, and opens it."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import Rect

from game.bots.worker import JobError
from game.engine.graphics.canvas import Canvas
from game.engine.scripts import Script
from game.scenes.common.app import App, Permission
from game.scenes.common.background_job import answer_of
from game.storage.files.save_store import EXPORTS
from game.storage.records import SUFFIX, PastLimit
from game.ui import drawing, theme
from game.ui.dialog import Dialog
from game.ui.layout import Size, between
from game.ui.text import font, path_lines
from game.ui.widgets.basic import Label, Panel, Widget
from game.ui.widgets.buttons import Button, Tone

PDF = ".pdf"
_LINE_HEIGHT = 35
_CARD, _LOW_CARD = (340, 260), (390, 150)
_BELOW_CARDS = 320  # for the path and the buttons


class FileKind(NamedTuple):
    """A card in the dialog. `title` and `suffix` name the file, and `make` gives its bytes.

    Unless it makes a record, `make` runs in the worker process, and so must be picklable.
    """

    name: str
    icon: str
    colour: str
    caption: str
    title: str
    suffix: str
    make: Callable[[], bytes]
    enabled: bool = True


class Export(Dialog):
    """A subclass gives the `kinds`. `path` is the last file written. A PDF opens at once."""

    def __init__(self, app: App) -> None:
        super().__init__(app.ui, app.stack)
        self.app = app
        self.path: Path | None = None
        self.making = ""  # the name of the kind that is being made

    def kinds(self) -> Sequence[FileKind]:
        raise NotImplementedError

    def title(self) -> str:
        return self.words("tip.export")

    def size(self) -> Size:
        return 800 if self.ui.m.portrait else 1240, 530 + self._cards_height()

    def _cards_height(self) -> int:
        rows = math.ceil(len(self.kinds()) / (2 if self.ui.m.portrait else 3))
        return 260 if rows == 1 else 240 * rows

    def content(self, area: Rect) -> Iterator[Widget]:
        m, kinds = self.ui.m, self.kinds()
        height = min(m(self._cards_height()), area.height - m(_BELOW_CARDS))
        cards = between(area, bottom=area.top + height)
        shape = _LOW_CARD if height < m(0.8 * self._cards_height()) and len(kinds) > 3 else _CARD
        for kind, rect in zip(kinds, m.grid(cards, len(kinds), shape), strict=True):
            paint, export = partial(self._paint_card, kind), partial(self._export, kind)
            tone = Tone.of(busy := kind.name == self.making)
            yield Button(
                kind.name, rect, export, paint=paint, tone=tone, enabled=kind.enabled, beckons=busy
            )
        foot = between(area, area.bottom - m(theme.SMALL_BUTTON + 6))
        yield from self._path_panel(between(area, cards.bottom + m(24), foot.top - m(24)))
        yield from self._open_buttons(foot)

    def _path_panel(self, area: Rect) -> Iterator[Widget]:
        m, saves = self.ui.m, self.app.saves
        yield Panel(area, drawing.mix(theme.GREEN if self.path else theme.SAND, theme.PAPER, 0.8))
        head = between(m.inset(area, 24, 10), bottom=area.top + m(60))
        state = "export.saved" if self.path else "export.goes-to"
        yield Label(head, self.words("export.making" if self.making else state))
        room = between(m.inset(area, 24, 10), head.bottom)
        place = self.path or (saves.root and saves.root / EXPORTS)
        face, most = font(m(theme.SMALL_TEXT)), room.height // m(_LINE_HEIGHT)
        lines = path_lines(str(place.absolute()) if place else "", face, room.width, most)
        yield Label(room, "\n".join(lines), theme.SMALL_TEXT, typed=True)

    def _open_buttons(self, row: Rect) -> Iterator[Button]:
        """No other program reads a record, so only its folder can be opened."""
        m, path, words = self.ui.m, self.path, self.words
        file, folder = m.row([350] * 2, theme.SMALL_BUTTON, midtop=row.midtop)
        yield Button(
            "open-file",
            file,
            partial(self._open, path),
            icon="eye",
            text=words("export.open"),
            tone=Tone.GO,
            enabled=path is not None and path.suffix != SUFFIX,
        )
        yield Button(
            "open-folder",
            folder,
            partial(self._open, path.parent if path else None),
            icon="folder",
            text=words("export.folder"),
            enabled=path is not None,
        )

    def _paint_card(self, kind: FileKind, canvas: Canvas, rect: Rect) -> None:
        m = self.ui.m
        if rect.width > 2 * rect.height:
            side = min(round(rect.height * 0.6), m(84))
            at = rect.left + side * 0.68, rect.top + rect.height * 0.5
            caption = Rect(rect.left + side * 1.2, rect.top, rect.width - side * 1.2, rect.height)
        else:
            side, at = rect.height // 2, (rect.centerx, rect.top + rect.height * 0.33)
            caption = between(rect, rect.bottom - m(104))
        drawing.stamp(canvas, drawing.badge(kind.icon, side, kind.colour), at)
        Label(m.inset(caption, 12, 10), kind.caption, 32).draw(self.ui, canvas)

    def _export(self, kind: FileKind) -> None:
        if self.app.allows(Permission.EXPORT) and kind.name != self.making:
            self.scripts.start("export", self._write(kind))

    def _write(self, kind: FileKind) -> Script:
        self.making, self.path = kind.name, None
        try:
            if kind.suffix == SUFFIX:
                data = kind.make()
            else:
                data = yield from answer_of(self.app.job_runner.ask_once(kind.make))
            self.path = self.app.saves.export(kind.title, kind.suffix, data)
        except JobError:
            pass  # as when memory runs out; reported below
        except ImportError as error:
            self.say("warning", self.words("export.not-loaded", name=error.name), theme.RED)
            return
        except PastLimit as error:
            self.say("warning", self.words(f"refusal.{error.reason}"), theme.RED)
            return
        finally:
            self.making = ""
        if self.path:
            self.ui.audio.play("confirm")
            if kind.suffix == PDF:
                self._open(self.path)
        else:
            self.say("warning", self.words("export.failed"), theme.RED)

    def _open(self, path: Path | None) -> None:
        if path:
            self.scripts.start("open", self._hand_over(path))

    def _hand_over(self, path: Path) -> Script:
        try:
            exit_code = self.app.open_path(path)
        except OSError:
            failed = True
        else:
            yield lambda: exit_code() is not None
            failed = exit_code() != 0
        if failed:
            self.say("warning", self.words("export.not-opened"), theme.RED)
