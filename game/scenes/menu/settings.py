"""The settings, and the flags and the volume button that the menu has too."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import cycle
from math import ceil

from pygame import Rect

from game.content.creatures import creature
from game.engine.graphics.canvas import Canvas
from game.languages import languages
from game.scenes.common.app import App, Permission
from game.scenes.menu.credits import Credits
from game.scenes.menu.pad_setup import PadSetup
from game.storage.settings import CONTROLS, Settings
from game.ui import drawing, theme
from game.ui.dialog import Dialog
from game.ui.layout import Size, beside, between
from game.ui.widgets.basic import Icon, Label, Widget
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.slider_and_switch import Slider, Switch
from game.ui.words import Words

# The volume button steps down through these, and then starts again.
_VOLUME_STEPS = {1.0: "volume-3", 0.6: "volume-2", 0.3: "volume-1", 0.0: "mute"}
_SLIDERS = [name for name in CONTROLS if isinstance(getattr(Settings, name), float)]
_SWITCHES = [name for name in CONTROLS if name not in _SLIDERS]
_SLIDER_COLOURS = (theme.YELLOW, theme.PINK, theme.BLUE, theme.TEAL)
_SWITCHES_IN_A_ROW = 3
_ROW_HEIGHT = 96
_FLAG_SIZE = 88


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


def language_button(app: App, rect: Rect) -> Button:
    """It shows the language's flag, and steps on to the next language."""
    known, language = list(languages()), app.ui.words.language
    step = partial(app.change, language=known[(known.index(language) + 1) % len(known)])
    paint = partial(_paint_flag, language, False)
    return Button("language", rect, step, paint=paint, tip=app.ui.words("language.name"))


def volume_button(app: App, rect: Rect) -> Button:
    volume = app.settings.volume

    def step() -> None:
        app.change(volume=next((level for level in _VOLUME_STEPS if level < volume), 1.0))
        app.ui.audio.play("tap")

    icon = _VOLUME_STEPS[min(level for level in _VOLUME_STEPS if level >= volume)]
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
        if self.ui.m.portrait:
            return 808, 388 + _ROW_HEIGHT * len(CONTROLS)
        rows = len(_SLIDERS) + ceil(len(_SWITCHES) / _SWITCHES_IN_A_ROW)
        return 1360, 328 + _ROW_HEIGHT * rows

    def content(self, area: Rect) -> Iterator[Widget]:
        m = self.ui.m
        body = area if m.portrait else m.inset(area, 110, 0)
        heights = [80] * (1 + len(_SLIDERS))
        language, *rows = m.column(body.width / m.scale, heights, midtop=body.midtop)
        yield from self._caption(language, "globe", "language")
        left = self._control(language).move(m(12), 0).midleft
        yield from flags(self.app, m.row([_FLAG_SIZE] * len(languages()), _FLAG_SIZE, midleft=left))
        for name, row, colour in zip(_SLIDERS, rows, cycle(_SLIDER_COLOURS)):
            control, value = CONTROLS[name], getattr(self.app.settings, name)
            yield from self._caption(row, control.icon, control.name)
            yield Slider(
                control.name, self._control(row), value, partial(self._slide, name), colour
            )
        yield from self._switches(between(area, rows[-1].bottom + m.gap))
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
        m = self.ui.m
        rects = m.grid(area, len(_SWITCHES), (700 if m.portrait else 418, _ROW_HEIGHT))
        for name, rect in zip(_SWITCHES, rects, strict=True):
            control, (on, toggle) = CONTROLS[name], self._switch_state(name)
            text = self.words(f"settings.{control.name}")
            yield Switch(control.name, rect, toggle, icon=control.icon, text=text, on=on)

    def _switch_state(self, name: str) -> tuple[bool, Callable[[], None]]:
        """Whether a switch is on, and what toggles it."""
        app = self.app
        if name == "fullscreen":  # The command line can override this setting.
            return app.loop.window.fullscreen, app.switch_fullscreen
        on = getattr(app.settings, name)
        return on, partial(app.change, **{name: not on})

    def _slide(self, name: str, value: float) -> None:
        self.app.change(**{name: value})
        if name == "voice":
            self.ui.speak(creature("snail").speech_key)
        elif name != "music":
            self.ui.audio.play("place")
