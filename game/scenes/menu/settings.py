"""The settings, and the flags and the volume button that the menu has too."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.scenes.common.app import App, Permission
from game.scenes.menu.credits import Credits
from game.scenes.menu.pad_setup import PadSetup
from game.ui import drawing, theme
from game.ui.dialog import Dialog
from game.ui.layout import Size, beside, between
from game.ui.widgets.basic import Icon, Label, Widget
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.slider_and_switch import Slider, Switch
from game.ui.words import Words, languages

# The volume button steps down through these, and then starts again.
_LEVELS = {1.0: "volume-3", 0.6: "volume-2", 0.3: "volume-1", 0.0: "mute"}
_VOLUMES = (
    ("volume", "sound", theme.YELLOW),
    ("music", "music", theme.PINK),
    ("effects", "tiles", theme.BLUE),
    ("voice", "speak", theme.TEAL),
)
_ROW = 88


def open_settings(app: App) -> None:
    if app.allows(Permission.CHANGE_SETTINGS):
        app.stack.push(SettingsDialog(app))


def flags(app: App, places: Iterable[Rect]) -> Iterator[Button]:
    for language, rect in zip(languages(), places, strict=True):
        yield Button(
            f"language-{language}",
            rect,
            partial(app.change, language=language),
            paint=partial(_paint_flag, language, language == app.ui.words.language),
            tone=Tone.of(language == app.ui.words.language),
            tip=Words(language)("language.name"),
        )


def volume_button(app: App, rect: Rect) -> Button:
    volume = app.settings.volume

    def step() -> None:
        app.change(volume=next((level for level in _LEVELS if level < volume), 1.0))
        app.ui.audio.play("tap")

    icon = _LEVELS[min(level for level in _LEVELS if level >= volume)]
    return Button("volume", rect, step, icon=icon, sound="")


def _paint_flag(language: str, chosen: bool, canvas: Canvas, rect: Rect) -> None:
    size = round(rect.height * 0.72)
    drawing.stamp(canvas, drawing.icon(f"flag-{language}", size), rect.center)
    if chosen:
        tick = drawing.badge("check", size * 3 // 5, theme.INK)
        drawing.stamp(canvas, tick, (rect.right - size / 5, rect.bottom - size / 5))


class SettingsDialog(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app.ui, app.stack)
        self.app = app
        self.focus = f"language-{self.words.language}"

    def title(self) -> str:
        return self.words("settings.title")

    def size(self) -> Size:
        return (808, 1060) if self.ui.m.portrait else (1360, 808)

    def content(self, area: Rect) -> Iterator[Widget]:
        m = self.ui.m
        body = area if m.portrait else m.inset(area, 110, 0)
        language, *volumes = m.column(body.width / m.scale, [80] * 5, midtop=body.midtop)
        yield from self._caption(language, "globe", "language")
        left = self._control(language).move(m(12), 0).midleft
        yield from flags(self.app, m.row([_ROW] * len(languages()), _ROW, midleft=left))
        for (name, icon, colour), row in zip(_VOLUMES, volumes, strict=True):
            yield from self._caption(row, icon, name)
            value = getattr(self.app.settings, name)
            yield Slider(name, self._control(row), value, partial(self._set_volume, name), colour)
        yield from self._switches(between(area, volumes[-1].bottom + m.gap))
        corner = m.box(theme.SMALL_BUTTON, bottomleft=area.move(0, -m.gap).topleft)
        yield Button("credits", corner, lambda: self.stack.push(Credits(self.app)), icon="info")
        pad = corner.move(corner.width + m.gap, 0)
        yield Button("pad-setup", pad, lambda: self.stack.push(PadSetup(self.app)), icon="gamepad")

    def _control(self, row: Rect) -> Rect:
        return beside(row, row.left + self.ui.m(290 if self.ui.m.portrait else 350))

    def _caption(self, row: Rect, icon: str, name: str) -> Iterator[Widget]:
        m = self.ui.m
        yield Icon(m.box(54, midleft=row.move(m(8), 0).midleft), icon)
        room = beside(row, row.left + m(84), self._control(row).left - m(14))
        yield Label(room, self.words(f"settings.{name}"), align="left")

    def _switches(self, area: Rect) -> Iterator[Widget]:
        app, m = self.app, self.ui.m
        calm, contrast = app.settings.reduced_motion, app.settings.high_contrast
        switches: tuple[tuple[str, bool, Callable[[], None]], ...] = (
            ("fullscreen", app.loop.window.fullscreen, app.switch_fullscreen),
            ("motion", calm, partial(app.change, reduced_motion=not calm)),
            ("contrast", contrast, partial(app.change, high_contrast=not contrast)),
        )
        rects = m.grid(area, len(switches), (700, 96) if m.portrait else (418, 96))
        for (name, on, action), rect in zip(switches, rects, strict=True):
            yield Switch(name, rect, action, icon=name, text=self.words(f"settings.{name}"), on=on)

    def _set_volume(self, name: str, value: float) -> None:
        self.app.change(**{name: value})
        if name == "voice":
            self.ui.speak("say.creature.snail")
        elif name != "music":
            self.ui.audio.play("place")
