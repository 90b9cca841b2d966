"""The row of the players' heads, on the menu and in each set-up."""

from __future__ import annotations

import math
from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.scenes.common.face_picker import draw_face
from game.scenes.family.heads import player_name
from game.storage.players import Player
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.widgets.basic import Painting, Widget
from game.ui.widgets.buttons import Button, Tone

_SMALLEST_HEAD = 78
_GAP = 10


def buttons_in_a_row(ui: Ui, width: int) -> int:
    return max(1, (width - ui.m(_GAP)) // (ui.m(_SMALLEST_HEAD) + ui.m(_GAP)))


@dataclass(frozen=True)
class HeadRow:
    """A tray with a button for each player, and one more at its end. It wraps to fit `width`."""

    ui: Ui
    players: Sequence[Player]
    width: int
    largest: int = theme.BUTTON  # a head's size at 1080p

    @property
    def height(self) -> int:
        return self._rows * self._pitch + self.ui.m(_GAP)

    def widgets(
        self,
        top_middle: tuple[int, int],
        chosen: Container[int | None],
        press: Callable[[Player], object],
        last: Callable[[Rect], Button],
    ) -> Iterator[Widget]:
        """The players whose numbers are `chosen` wear a tick."""
        gap, pitch = self.ui.m(_GAP), self._pitch
        tray = Rect(0, 0, self._columns * pitch + gap, self.height).move_to(midtop=top_middle)
        first = Rect(tray.left + gap, tray.top + gap, pitch - gap, pitch - gap)
        cells = (divmod(index, self._columns) for index in range(len(self.players) + 1))
        *heads, end = (first.move(column * pitch, row * pitch) for row, column in cells)
        yield Painting(tray, self._paint_tray)
        for player, rect in zip(self.players, heads, strict=True):
            yield Button(
                f"player-{player.number}",
                rect,
                partial(press, player),
                paint=partial(self._paint_head, player.face, player.number in chosen),
                tone=Tone.of(player.number in chosen),
                tip=player_name(self.ui.words, player),
            )
        yield last(end)

    @property
    def _rows(self) -> int:
        return math.ceil((len(self.players) + 1) / buttons_in_a_row(self.ui, self.width))

    @property
    def _columns(self) -> int:
        return math.ceil((len(self.players) + 1) / self._rows)

    @property
    def _pitch(self) -> int:
        m = self.ui.m
        largest = m(self.largest if self._rows == 1 else _SMALLEST_HEAD) + m(_GAP)
        return min(largest, (self.width - m(_GAP)) // self._columns)

    def _paint_tray(self, canvas: Canvas, rect: Rect) -> None:
        radius = (self._pitch + self.ui.m(_GAP)) // 2
        drawing.panel(canvas, rect, radius, theme.CREAM, theme.INK, self.ui.m(3))

    def _paint_head(self, face: str, chosen: bool, canvas: Canvas, rect: Rect) -> None:
        room = self.ui.m.inset(rect, -4)
        draw_face(canvas, face, theme.YELLOW if chosen else theme.GREY, room)
        if chosen:
            tick = drawing.badge("check", round(rect.height * 0.44), theme.GREEN)
            drawing.stamp(canvas, tick, self.ui.m.inset(rect, 9).bottomright)
