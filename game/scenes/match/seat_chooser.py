"""The cards of a line-up's seats, and the family's heads that fill them. Any screen can show it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Pixel
from game.scenes.common.app import App, Permission
from game.scenes.family.head_row import HeadRow, buttons_in_a_row
from game.scenes.match.line_up import LineUp
from game.scenes.match.seat_editor import SeatEditor
from game.storage.players import Player
from game.ui import drawing, theme
from game.ui.creatures.portraits import portrait
from game.ui.layout import beside, between
from game.ui.widgets.basic import Label, Widget
from game.ui.widgets.buttons import Button

_HEAD = 84


class SeatChooser:
    """Yield `widgets(area)` from a screen's `build`, and read `line_up.seats` at the start."""

    def __init__(self, app: App, line_up: LineUp) -> None:
        self._app = app
        self._ui = app.ui
        self.line_up = line_up

    def widgets(self, area: Rect) -> Iterator[Widget]:
        heads = between(area, area.bottom - self.heads_height)
        yield from self.cards(between(area, bottom=heads.top))
        yield from self.heads(heads)

    def cards(self, area: Rect) -> Iterator[Widget]:
        m, count = self._ui.m, len(self.line_up.seats)
        tall = count <= 4 and area.height > m(660 if m.portrait and count > 2 else 330)
        rects = m.grid(area, count, (380, 400) if tall else (440, 150))
        if rects[0].height < m(96):
            rects = m.grid(area, count, (170, 150))
        yield from map(self.card, range(count), rects)

    def card(self, index: int, rect: Rect) -> Button:
        def edit() -> None:
            self._app.stack.push(SeatEditor(self._app, self.line_up, index))

        return Button(f"seat-{index + 1}", rect, edit, paint=partial(self._paint_card, index))

    @property
    def heads_height(self) -> int:
        """Without players there is only the guest, who is of use where computers sit."""
        wanted = self._players or self.line_up.computers_give_way
        return self._ui.m(_HEAD + 2 * theme.GAP) if wanted else 0

    def heads(self, area: Rect) -> Iterator[Widget]:
        """One row at the bottom of the area. Those who do not fit are in a seat's dialog."""
        line_up, seated = self.line_up, {seat.member for seat in self.line_up.seats}
        if self._players:
            room = buttons_in_a_row(self._ui, area.width) - 1
            first = sorted(self._players, key=lambda player: player.number not in seated)[:room]
            row = HeadRow(self._ui, [p for p in self._players if p in first], area.width, _HEAD)
            yield from row.widgets(
                (area.centerx, area.bottom - row.height),
                seated,
                line_up.switch,
                lambda rect: Button("guest", rect, line_up.add_guest, icon="guest"),
            )
        elif self.heads_height:
            rect = self._ui.m.box(300, _HEAD, midbottom=area.midbottom)
            text = self._ui.words("seat.guest")
            yield Button("guest", rect, line_up.add_guest, icon="guest", text=text)

    @property
    def _players(self) -> list[Player]:
        return self._app.family.players if self._app.allows(Permission.SHOW_FAMILY) else []

    def _paint_card(self, index: int, canvas: Canvas, rect: Rect) -> None:
        ui, m = self._ui, self._ui.m
        seating, seat = self.line_up.seating, self.line_up.seats[index]
        room: Rect | None
        if rect.width > rect.height * 2:
            size = round(rect.height * 0.8)
            head: Pixel = rect.left + rect.height * 0.54, rect.centery
            room = m.inset(beside(rect, rect.left + rect.height), 10)
        elif rect.height > m(200):
            size = round(rect.height * 0.56)
            head = rect.centerx, rect.top + rect.height * 0.36
            room = m.inset(between(rect, rect.bottom - round(rect.height * 0.34)), 16, 10)
        else:
            size, head, room = round(rect.height * 0.86), rect.center, None
        face = portrait(seating.face(index, seat), size, seating.colour(index))
        drawing.stamp(canvas, face, head)
        token = "gamepad" if seat.pad is not None else "edit"
        badge = drawing.badge(token, min(m(64), size * 2 // 5), theme.INK)
        drawing.stamp(canvas, badge, (head[0] + size * 0.36, head[1] + size * 0.36))
        if not room:
            return
        name = seating.name(ui.words, index, seat)
        if self.line_up.player_at(index):
            Label(room, name, 46, typed=True).draw(ui, canvas)
            return
        split = room.top + round(room.height * 0.56)
        Label(between(room, bottom=split), name, 46, typed=True).draw(ui, canvas)
        who = seating.player(ui.words, seat) if seat.by_computer else ui.words("seat.guest")
        Label(between(room, split), who, theme.SMALL_TEXT, ui.muted).draw(ui, canvas)
