"""The dialog that sets a seat's player: a person or a computer, a face, a name and a gamepad."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.scenes.common.app import App, Permission
from game.scenes.common.face_picker import draw_named_face
from game.scenes.common.name_entry import NameEntry
from game.scenes.family.heads import face_colour
from game.scenes.match.line_up import LineUp
from game.storage.matches import Seat
from game.storage.players import FACES
from game.ui import drawing, theme
from game.ui.dialog import Dialog
from game.ui.layout import Size, between
from game.ui.widgets.basic import Label, Widget
from game.ui.widgets.buttons import Button, Tone


class SeatEditor(Dialog):
    def __init__(self, app: App, line_up: LineUp, index: int) -> None:
        super().__init__(app.ui, app.stack)
        self._app = app
        self._line_up = line_up
        self._seating = line_up.seating
        self._index = index

    @property
    def seat(self) -> Seat:
        return self._line_up.seats[self._index]

    def title(self) -> str:
        return self._seating.name(self.words, self._index, self.seat)

    def size(self) -> Size:
        return (800, 1240) if self.ui.m.portrait else (1200, 860)

    def content(self, area: Rect) -> Iterator[Widget]:
        m = self.ui.m
        strengths = m.row(
            [theme.BUTTON] * (self._seating.strengths + 1), theme.BUTTON, midtop=area.midtop
        )
        for strength, rect in enumerate(strengths):
            yield Button(
                f"level-{strength}",
                rect,
                partial(self._set_strength, strength),
                icon="" if strength else "person",
                paint=partial(self._paint_strength, strength) if strength else None,
                tone=Tone.of(strength == self.seat.strength),
            )
        who = between(area, strengths[0].bottom + m(12), strengths[0].bottom + m(60))
        yield Label(who, self._seating.player(self.words, self.seat), colour=self.ui.muted)
        foot = between(area, area.bottom - m(theme.BUTTON))
        yield from self._faces(between(area, who.bottom + m(12), foot.top - m(28)))
        yield from self._foot(foot)

    def _faces(self, area: Rect) -> Iterator[Widget]:
        """The family's players with their names, and then faces for a guest."""
        line_up, index = self._line_up, self._index
        players = line_up.family.players if self._at_home else []
        faces = line_up.guest_faces(index)[: max(0, len(FACES) - len(players))]
        seats = {f"player-{player.number}": player.seat() for player in players}
        for face in faces:
            guest = not (line_up.player_at(index) or self.seat.by_computer)
            seats[f"face-{face}"] = replace(self.seat, face=face) if guest else Seat(face=face)
        worn = self._seating.face(index, self.seat)
        rects = self.ui.m.grid(area, len(seats), (170, 180))
        for (name, seat), rect in zip(seats.items(), rects, strict=True):
            chosen = seat.member == self.seat.member and self._seating.face(index, seat) == worn
            yield Button(
                name,
                rect,
                partial(line_up.put, index, replace(seat, pad=self.seat.pad)),
                paint=partial(self._paint_face, seat),
                tone=Tone.of(chosen),
            )

    def _paint_face(self, seat: Seat, canvas: Canvas, rect: Rect) -> None:
        known = seat.member is not None
        colour = face_colour(seat.face) if known else theme.GREY
        name = self._seating.name(self.words, self._index, seat) if known else ""
        draw_named_face(self.ui, canvas, seat.face, colour, name, rect)

    @property
    def _at_home(self) -> bool:
        return self._app.allows(Permission.SHOW_FAMILY)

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
        rename = partial(self._line_up.rename, self._index, join=self._at_home)
        self.stack.push(NameEntry(self._app, self.seat.name, rename))

    def _set_strength(self, strength: int) -> None:
        if strength:
            self._set(strength=strength)
        elif self.seat.by_computer:
            self._line_up.put(self._index, Seat())

    def _set(self, **changes: Any) -> None:
        self._line_up.put(self._index, replace(self.seat, **changes))
