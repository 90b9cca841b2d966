"""A set-up's rows of choices, and the dialog for those that a first game does not need."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from pygame import Rect

from game.scenes.common.app import App
from game.ui import theme
from game.ui.context import Ui
from game.ui.dialog import Dialog
from game.ui.layout import Size, beside, between
from game.ui.widgets.basic import Label, Painter, Widget
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.slider_and_switch import Switch

_ROW = 88
_CAPTION = 290
_BETWEEN_ROWS = 14
_SWITCH = 520


@dataclass(frozen=True)
class Option:
    """One button of a `Choice`. `width` is at 1080p."""

    name: str
    chosen: bool
    action: Callable[[], object]
    text: str = ""
    icon: str = ""
    paint: Painter | None = None
    width: int = _ROW
    tip: str = ""


@dataclass(frozen=True)
class Choice:
    """A row of options, under the words of `key`."""

    key: str
    options: Sequence[Option]
    enabled: bool = True

    @property
    def width(self) -> int:
        return sum(option.width + theme.GAP for option in self.options) - theme.GAP


@dataclass(frozen=True)
class Toggle:
    """A row with a switch, and a sentence on what it means."""

    name: str
    icon: str
    text: str
    meaning: str
    on: bool
    action: Callable[[], object]
    enabled: bool = True


class OptionsDialog(Dialog):
    """A row that does not apply is disabled and not left out, so that no button moves."""

    def __init__(self, app: App, rows: Callable[[], Sequence[Choice | Toggle]]) -> None:
        super().__init__(app.ui, app.stack)
        self._rows = rows

    def title(self) -> str:
        return self.words("setup.options")

    def size(self) -> Size:
        portrait = self.ui.m.portrait
        return 980 if portrait else 1260, 180 + (180 if portrait else 112) * len(self._rows())

    def content(self, area: Rect) -> Iterator[Widget]:
        m, rows = self.ui.m, self._rows()
        widest = max((row.width for row in rows if isinstance(row, Choice)), default=0)
        pitch = area.height // len(rows)
        for number, row in enumerate(rows):
            top = area.top + number * pitch
            rect = between(area, top, top + pitch - m(theme.GAP))
            if isinstance(row, Choice):
                yield from _choice(self.ui, row, rect, widest)
            else:
                yield from self._toggle(row, rect)

    def _toggle(self, toggle: Toggle, row: Rect) -> Iterator[Widget]:
        m = self.ui.m
        if m.portrait:
            rect = m.box(_SWITCH, _ROW, midtop=row.midtop)
            room, align = between(row, rect.bottom + m(6)), "center"
        else:
            rect = m.box(_SWITCH, _ROW, midleft=row.midleft)
            room, align = beside(row, rect.right + m(26)), "left"
        yield Switch(
            toggle.name,
            rect,
            toggle.action,
            icon=toggle.icon,
            text=toggle.text,
            on=toggle.on,
            enabled=toggle.enabled,
        )
        yield Label(room, toggle.meaning, theme.SMALL_TEXT, self.ui.muted, align, typed=True)


def row_height(ui: Ui) -> int:
    """Of a choice on a page, with the space below it."""
    return ui.m(_ROW + (58 if ui.m.portrait else _BETWEEN_ROWS))


def choice_rows(ui: Ui, choices: Sequence[Choice], area: Rect) -> Iterator[Widget]:
    widest, pitch = max((choice.width for choice in choices), default=0), row_height(ui)
    for number, choice in enumerate(choices):
        top = area.top + number * pitch
        yield from _choice(
            ui, choice, between(area, top, top + pitch - ui.m(_BETWEEN_ROWS)), widest
        )


def _choice(ui: Ui, choice: Choice, row: Rect, widest: int) -> Iterator[Widget]:
    m, widths = ui.m, [option.width for option in choice.options]
    if m.portrait:
        rects = m.row(widths, _ROW, midbottom=row.midbottom)
        caption, align = between(row, bottom=rects[0].top), "center"
    else:
        left = row.centerx - m(widest - _CAPTION) // 2
        rects = m.row(widths, _ROW, midleft=(left, row.centery))
        caption, align = beside(row, left - m(_CAPTION), left - m(26)), "right"
    yield Label(caption, ui.words(choice.key), theme.TEXT, ui.muted, align)
    for option, rect in zip(choice.options, rects, strict=True):
        rect.inflate_ip(0, min(rect.size) - rect.height)
        yield Button(
            option.name,
            rect,
            option.action,
            icon=option.icon,
            text=option.text,
            paint=option.paint,
            tone=Tone.of(option.chosen),
            enabled=choice.enabled,
            tip=option.tip,
        )
