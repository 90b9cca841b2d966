"""The buttons that step through pages, moves or sizes."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from functools import partial

from pygame import Rect

from game.ui.widgets.buttons import Button, Tone


@dataclass(frozen=True)
class Stepper:
    """Makes buttons that call `go_to` with another of the `values`. The screen places them.

    A button that leads past an end is disabled. If the stepper `wraps`, it leads to the other end.
    """

    value: int
    values: range
    go_to: Callable[[int], object]
    _: KW_ONLY
    wraps: bool = False
    sound: str = "tap"

    def first(self, rect: Rect) -> Button:
        return self._button("first", rect, "first", self.values[0])

    def previous(self, rect: Rect, icon: str = "back") -> Button:
        return self._button("previous", rect, icon, self.value - 1)

    def next(self, rect: Rect, icon: str = "next") -> Button:
        return self._button("next", rect, icon, self.value + 1)

    def last(self, rect: Rect) -> Button:
        return self._button("last", rect, "last", self.values[-1])

    def fewer(self, rect: Rect) -> Button:
        return self._button("fewer", rect, "minus", self.value - 1)

    def more(self, rect: Rect) -> Button:
        return self._button("more", rect, "plus", self.value + 1)

    def _button(self, name: str, rect: Rect, icon: str, target: int) -> Button:
        if self.wraps:
            target = self.values[(target - self.values.start) % len(self.values)]
        enabled = target in self.values and target != self.value
        action = partial(self.go_to, target)
        return Button(name, rect, action, icon=icon, enabled=enabled, sound=self.sound)


def play_button(
    name: str, rect: Rect, toggle: Callable[[], object], *, playing: bool, tone: Tone = Tone.PLAIN
) -> Button:
    """Starts and pauses stepping by itself."""
    return Button(name, rect, toggle, icon="pause" if playing else "film", tone=tone)
