"""The dialog that sets a seat's player: a person or a computer, a face, a name and a gamepad."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.scenes.common.app import App, Permission
from game.scenes.common.face_picker import FacePicker
from game.scenes.common.name_entry import NameEntry
from game.scenes.match.seating import Seating
from game.storage.matches import Seat
from game.storage.players import FACES
from game.ui import drawing, theme
from game.ui.dialog import Dialog
from game.ui.layout import Size, between
from game.ui.widgets.basic import Label, Widget
from game.ui.widgets.buttons import Button, Tone


class SeatEditor(Dialog):
    def __init__(
        self, app: App, seating: Seating, index: int, seat: Seat, changed: Callable[[Seat], None]
    ) -> None:
        super().__init__(app.ui, app.stack)
        self.seat = seat
        self._app = app
        self._seating = seating
        self._index = index
        self._changed = changed

    def title(self) -> str:
        return self._seating.name(self.words, self._index, self.seat)

    def size(self) -> Size:
        return (800, 1080) if self.ui.m.portrait else (1100, 800)

    def content(self, area: Rect) -> Iterator[Widget]:
        m = self.ui.m
        strengths = m.row(
            [theme.BUTTON] * (self._seating.strengths + 1), theme.BUTTON, midtop=area.midtop
        )
        for strength, rect in enumerate(strengths):
            yield Button(
                f"level-{strength}",
                rect,
                partial(self._set, strength=strength),
                icon="" if strength else "person",
                paint=partial(self._paint_strength, strength) if strength else None,
                tone=Tone.of(strength == self.seat.strength),
            )
        who = between(area, strengths[0].bottom + m(12), strengths[0].bottom + m(60))
        yield Label(who, self._seating.player(self.words, self.seat), colour=self.ui.muted)
        foot = between(area, area.bottom - m(theme.BUTTON))
        faces = between(area, who.bottom + m(12), foot.top - m(28))
        picker = FacePicker(
            FACES,
            colour=lambda _: self._seating.colour(self._index),
            pick=lambda face: self._set(face=face),
            chosen=self._seating.face_key(self._index, self.seat),
        )
        yield from picker.buttons(m, faces, 140)
        yield from self._foot(foot)

    def _foot(self, foot: Rect) -> Iterator[Widget]:
        m, seat, pad = self.ui.m, self.seat, self.ui.input.pad
        name, claim, done = m.row([320, theme.BUTTON, 220], theme.BUTTON, center=foot.center)
        if self._app.allows(Permission.TYPE_NAMES):
            yield Button("name", name, self._rename, icon="keyboard", text=self.words("seat.name"))
        if not seat.by_computer and (pad is not None or seat.pad is not None):
            claiming = partial(self._set, pad=pad if seat.pad is None else None)
            yield Button(
                "claim", claim, claiming, icon="gamepad", tone=Tone.of(seat.pad is not None)
            )
        yield Button("done", done, self.close, icon="check", tone=Tone.GO)

    def _paint_strength(self, strength: int, canvas: Canvas, rect: Rect) -> None:
        m = self.ui.m
        drawing.stamp(canvas, drawing.icon("computer", m(46)), rect.move(0, -m(11)).center)
        for star in range(strength):
            across = (star - (strength - 1) / 2) * m(62 / max(3, strength))
            drawing.stamp(
                canvas,
                drawing.icon("star", m(22 if strength < 4 else 16), theme.RED),
                rect.move(across, m(22)).center,
            )

    def _rename(self) -> None:
        self.stack.push(NameEntry(self._app, self.seat.name, lambda name: self._set(name=name)))

    def _set(self, **changes: Any) -> None:
        self.seat = replace(self.seat, **changes)
        self._changed(self.seat)
        self.stack.refresh()
