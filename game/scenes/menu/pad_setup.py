"""Sets the buttons of a pad that SDL does not know: one picture after the other lights up."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.scenes.common.app import App
from game.storage.pad_mappings import save_pad
from game.ui import drawing, theme
from game.ui.dialog import Dialog
from game.ui.layout import Size, between
from game.ui.widgets.basic import Icon, Label, Painting, Widget
from game.ui.widgets.buttons import Button

# Each role's icon, in the order of asking. The most useful come first, for sticks with few buttons.
_ICONS = {
    "up": "arrow-up",
    "down": "arrow-down",
    "left": "arrow-left",
    "right": "arrow-right",
    "select": "tiles",
    "confirm": "check",
    "take_back": "backspace",
    "rotate": "rotate",
    "pause": "pause",
    "hint": "hint",
    "rotate_left": "rotate-left",
    "cycle": "swap",
}
_ROLES = tuple(_ICONS)
# With these alone every screen can be used, so they cannot be skipped.
_NEEDED = _ROLES[:5]


class PadSetup(Dialog):
    """The first pad to answer is the one being set. Nothing changes before the last picture."""

    def __init__(self, app: App) -> None:
        super().__init__(app.ui, app.stack)
        self.app = app
        self._joysticks = app.ui.input.joysticks
        self._models = self._joysticks.models
        self._model = ""
        self._chosen: dict[str, str] = {}
        self._step = 0

    @property
    def role(self) -> str:
        """The one that is being asked for."""
        return _ROLES[self._step]

    def enter(self) -> None:
        self._joysticks.listener = self._hear

    def cover(self) -> None:
        super().cover()
        self._joysticks.listener = None

    def resume(self) -> None:
        super().resume()
        self.enter()

    def leave(self) -> None:
        super().leave()
        self._joysticks.listener = None

    def update(self, dt: float) -> None:
        if self._models != self._joysticks.models:
            self._models = self._joysticks.models
            if self._model not in self._models:
                self._model, self._chosen, self._step = "", {}, 0
            self.refresh()
        super().update(dt)

    def title(self) -> str:
        return self.words("pad.title")

    def size(self) -> Size:
        return (808, 1060) if self.ui.m.portrait else (1360, 808)

    def content(self, area: Rect) -> Iterator[Widget]:
        m = self.ui.m
        if not self._models:
            yield Icon(m.box(260, midbottom=area.center), "gamepad", theme.BLUE)
            yield Label(m.inset(between(area, area.centery), 60, 30), self.words("pad.none"))
            return
        prompt = between(area, bottom=area.top + m(90))
        foot = between(area, area.bottom - m(theme.BUTTON + 10))
        yield Label(prompt, self.words(f"pad.{self.role}"), theme.HEADING, theme.BLUE)
        pictures = m.inset(between(area, prompt.bottom, foot.top), 0, theme.GAP)
        for role, rect in zip(_ROLES, m.grid(pictures, len(_ROLES), (180, 180)), strict=True):
            yield Painting(rect, partial(self._paint, role))
        if self.role not in _NEEDED:
            skip = m.box(theme.BUTTON, midright=foot.midright)
            yield Label(m.inset(foot, theme.BUTTON + theme.GAP, 0), self.words("pad.skip"))
            yield Button("skip-role", skip, self._advance, icon="next")

    def _paint(self, role: str, canvas: Canvas, rect: Rect) -> None:
        m, asked, given = self.ui.m, role == self.role, role in self._chosen.values()
        rect = rect.move(0, -m(8 * abs(self.ui.clock.wave(1.6)))) if asked else rect.scale_by(0.74)
        fill = theme.YELLOW if asked else theme.PAPER if given else theme.CREAM
        ink, rim = (theme.INK, theme.INK) if asked or given else (theme.MUTED, theme.SAND)
        drawing.panel(canvas, rect, rect.height, fill, rim, m(theme.LINE), m(7) * (asked or given))
        drawing.stamp(
            canvas, drawing.icon(_ICONS[role], round(rect.height * 0.56), ink), rect.center
        )
        if given:
            tick = drawing.badge("check", rect.height * 2 // 5, theme.GREEN)
            drawing.stamp(canvas, tick, rect.scale_by(0.76).bottomright)

    def _hear(self, model: str, control: str) -> None:
        self._model = self._model or model
        if model != self._model:
            return
        if control not in self._chosen:
            self._chosen[control] = self.role
        elif self.role in _NEEDED:
            return
        self.ui.audio.play("place")
        self._advance()

    def _advance(self) -> None:
        if self.role != _ROLES[-1]:
            self._step += 1
            return
        self._joysticks.mappings[self._model] = self._chosen
        save_pad(self.app.saves, self._model, self._chosen)
        self.close()
        self.app.say("gamepad", self.words("pad.done"), theme.GREEN)
