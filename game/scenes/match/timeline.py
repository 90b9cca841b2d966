"""A game's turns as beads on a string, with the coach's marks on them."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Drag, Intent, Press, Step, Tap
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.widgets.basic import Widget
from game.ui.widgets.buttons import draw_focus

_END = 48
_BEAD = 30
_BADGE = 60


@dataclass(eq=False)
class Timeline(Widget):
    """Stop 0 is the start, and each turn is one more. `badges` gives some an icon and a colour."""

    rect: Rect
    colours: Sequence[str]
    badges: Mapping[int, tuple[str, str]]
    stop: int
    go_to: Callable[[int], None]
    name: str = "timeline"
    _focused: bool = field(default=False, init=False)

    def place(self, ui: Ui, stop: int) -> tuple[int, int]:
        track = ui.m.inset(self.rect, _END, 0)
        return track.left + track.width * stop // max(1, len(self.colours)), track.centery

    def handle(self, ui: Ui, intent: Intent) -> bool:
        if isinstance(intent, Press | Tap | Drag):
            stop = self._nearest(ui, intent.at[0], snaps=not isinstance(intent, Drag))
        elif isinstance(intent, Step) and intent.dx:
            stop = self.stop + intent.dx
        else:
            return False
        if stop != self.stop and 0 <= stop <= len(self.colours):
            self.go_to(stop)
        return True

    def set_highlight(self, ui: Ui, *, focused: bool, pressed: bool) -> None:
        self._focused = focused and ui.input.uses_focus

    def copy_state_from(self, old: Widget) -> None:
        self._focused = isinstance(old, Timeline) and old._focused

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        m, rect = ui.m, self.rect
        if self._focused:
            draw_focus(ui, canvas, rect, rect.height)
        drawing.panel(canvas, rect, rect.height, theme.PAPER, theme.INK, m(theme.LINE), m(7))
        track = m.inset(rect, _END, 0)
        drawing.panel(canvas, track.inflate(0, m(8) - track.height), m(4), theme.SAND)
        size = min(_BEAD, max(8, track.width / m.scale / (len(self.colours) + 1) - 2))
        for stop, colour in enumerate((theme.SAND, *self.colours)):
            bead = m.box(size, center=self.place(ui, stop))
            drawing.panel(canvas, bead, bead.height, colour, theme.INK, m(size / 10))
        for stop, (icon, colour) in self.badges.items():
            drawing.stamp(canvas, drawing.badge(icon, m(_BADGE), colour), self.place(ui, stop))
        ring = m.box(_BADGE + 12, center=self.place(ui, self.stop))
        drawing.panel(canvas, ring, ring.height, None, theme.INK, m(6))

    def _nearest(self, ui: Ui, x: float, *, snaps: bool) -> int:
        """A badge is larger than its bead, and a tap on it means the badge."""

        def distance(stop: int) -> float:
            return abs(self.place(ui, stop)[0] - x)

        touched = [stop for stop in self.badges if snaps and distance(stop) <= ui.m(_BADGE / 2)]
        return min(touched or range(len(self.colours) + 1), key=distance)
