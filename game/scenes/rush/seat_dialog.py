"""One seat of the lobby: who sits there, and how easy or hard it plays."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.scenes.common.app import App
from game.scenes.common.face_picker import draw_named_face
from game.scenes.rush.line_up import SEATING, Entrant, RushLineUp
from game.storage.matches import Seat
from game.storage.players import FACES
from game.ui import theme
from game.ui.dialog import Dialog
from game.ui.layout import Size, between
from game.ui.widgets.basic import Widget
from game.ui.widgets.buttons import Button, Tone


class SeatDialog(Dialog):
    """It offers the family's players, and for guests the faces that are left."""

    def __init__(self, app: App, line_up: RushLineUp, entrant: Entrant) -> None:
        super().__init__(app.ui, app.stack)
        self._line_up, self._entrant = line_up, entrant
        self._index = line_up.entrants.index(entrant)
        others = [seat for index, seat in enumerate(line_up.seats) if index != self._index]
        family = [player.seat() for player in app.family.players]
        taken = {seat.face for seat in (*family, *others)}
        seated = {seat.member for seat in others}
        members = [] if entrant.seat.by_computer else [s for s in family if s.member not in seated]
        self._choices = members + [Seat(face=face) for face in FACES if face not in taken]

    def title(self) -> str:
        return SEATING.name(self.words, self._index, self._entrant.seat)

    def size(self) -> Size:
        return (800, 1100) if self.ui.m.portrait else (1200, 760)

    def content(self, area: Rect) -> Iterator[Widget]:
        m, now = self.ui.m, self._entrant.seat
        foot = between(area, area.bottom - m(theme.BUTTON))
        rects = m.grid(between(area, bottom=foot.top - m.gap), len(self._choices), (170, 200))
        for number, (seat, rect) in enumerate(zip(self._choices, rects, strict=True)):
            tone = Tone.of((seat.face, seat.member) == (now.face, now.member))
            pick, paint = partial(self._pick, seat), partial(self._paint, seat)
            yield Button(f"who-{number}", rect, pick, paint=paint, tone=tone)
        wide, small = m.row([560, theme.BUTTON], theme.BUTTON, center=foot.center)
        if now.by_computer:
            text = SEATING.player(self.words, now)
            yield Button("strength", wide, self._next_strength, icon="computer", text=text)
        else:
            young, text = self._entrant.young, self.words("rush.young")
            icon = "check" if young else "star-outline"
            yield Button(
                "young", wide, self._switch_young, icon=icon, text=text, tone=Tone.of(young)
            )
        if self._line_up.people != [self._entrant]:
            yield Button("leave", small, self._leave, icon="minus", tip=self.words("rush.leave"))

    def _paint(self, seat: Seat, canvas: Canvas, rect: Rect) -> None:
        draw_named_face(self.ui, canvas, seat.face, SEATING.colour(self._index), seat.name, rect)

    def _pick(self, seat: Seat) -> None:
        self._entrant.seat = replace(seat, strength=self._entrant.seat.strength)
        self.close()

    def _next_strength(self) -> None:
        seat = self._entrant.seat
        self._entrant.seat = replace(seat, strength=seat.strength % SEATING.strengths + 1)

    def _switch_young(self) -> None:
        self._entrant.young = not self._entrant.young

    def _leave(self) -> None:
        self._line_up.entrants.remove(self._entrant)
        self.close()
