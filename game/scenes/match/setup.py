"""Setting up a game: who sits at the table, and a few choices."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Command, Pixel
from game.scenes import modes
from game.scenes.common.app import App
from game.scenes.common.page import Page
from game.scenes.continue_button import continue_button
from game.scenes.match.seat_editor import SeatEditor
from game.scenes.match.seating import Seating
from game.storage.last_seats import keep_seats, last_seats
from game.storage.matches import Seat
from game.storage.players import FACES
from game.ui import drawing, theme
from game.ui.creatures.portraits import portrait
from game.ui.layout import beside, between
from game.ui.screen import Screen
from game.ui.widgets.basic import Label, Painter, Widget
from game.ui.widgets.buttons import Button, Tone

_ROW = 88
_CAPTION = 290


@dataclass(frozen=True)
class Option:
    """One button of a `Choice`. `width` is at 1080p."""

    name: str
    chosen: bool
    action: Callable[[], object]
    text: str = ""
    icon: str = ""
    paint: Painter | None = None
    width: int = _ROW
    tip: str = ""


@dataclass(frozen=True)
class Choice:
    """A row of options, under the words of `key`."""

    key: str
    options: Sequence[Option]


class SetUp(Page):
    """A mode says what can be chosen, and which table follows."""

    first_focus = "start"
    mode: str
    seating = Seating()
    serious = False
    seat_counts: Collection[int]

    def __init__(self, app: App, seats: Iterable[Seat]) -> None:
        """The `seats` are for the first time. After that, those of the last game come back."""
        super().__init__(app)
        last = last_seats(app.saves, self.mode)
        fitting = len(last) in self.seat_counts and all(
            self.seating.has_strength(s.strength) for s in last
        )
        self.seats = last if fitting else list(seats)
        self._waiting = self.mode in modes.unfinished(app)
        introduction = f"say.mode.{self.mode}"
        self.introduction = introduction if introduction in self.words else ""

    def choices(self) -> Sequence[Choice]:
        """At most three."""
        raise NotImplementedError

    def extra_buttons(self) -> Sequence[tuple[str, str, Callable[[], None]]]:
        """Up to three buttons beside the start: name, icon and action."""
        raise NotImplementedError

    def match_screen(self) -> Screen:
        raise NotImplementedError

    def title(self) -> str:
        return self.words(f"mode.{self.mode}")

    def build(self) -> Iterator[Widget]:
        yield from super().build()
        if self._waiting:
            m = self.ui.m
            corner = m.area.right - m(theme.BUTTON + theme.GAP), m.area.top
            room = m.box(theme.BUTTON if m.portrait else 370, theme.BUTTON, topright=corner)
            yield continue_button(self.app, "continue", self.mode, room)

    def banner_area(self) -> Rect:
        """Clear of the buttons in the top corners."""
        m, corner = self.ui.m, self.ui.m(theme.BUTTON + theme.GAP)
        if m.portrait:
            return between(m.area, m.area.top + corner)
        return beside(m.area, m.area.left + corner, m.area.right - corner - m(390) * self._waiting)

    def set_seat(self, index: int, seat: Seat) -> None:
        claimed = seat.pad is not None
        self.seats = [
            replace(s, pad=None) if claimed and s.pad == seat.pad else s for s in self.seats
        ]
        self.seats[index] = seat

    def seat_count(self, newcomer: Seat) -> Choice:
        """The choice of how many play. Seats that are added start as `newcomer`."""

        def resize(count: int) -> None:
            del self.seats[count:]
            while len(self.seats) < count:
                taken = {self.seating.face_key(*pair) for pair in enumerate(self.seats)}
                self.seats.append(replace(newcomer, face=next(f for f in FACES if f not in taken)))

        options = [
            Option(f"seats-{n}", n == len(self.seats), partial(resize, n), str(n), width=78)
            for n in self.seat_counts
        ]
        return Choice("setup.players", options)

    def content(self, area: Rect) -> Iterator[Widget]:
        m, choices = self.ui.m, self.choices()
        foot = between(area, area.bottom - self.foot_height())
        pitch = m(_ROW + (58 if m.portrait else 14))
        rows = between(area, foot.top - m(14) - pitch * len(choices), foot.top)
        yield from self.stage(between(area, bottom=rows.top - m(26)))
        widest = max(_width(choice) for choice in choices)
        for number, choice in enumerate(choices):
            top = rows.top + number * pitch
            yield from self._choice(choice, between(rows, top, top + pitch - m(14)), widest)
        yield from self.foot(foot)

    def stage(self, area: Rect) -> Iterator[Widget]:
        """What lies above the choices: the seats."""
        m, count = self.ui.m, len(self.seats)
        tall = count <= 4 and area.height > m(660 if m.portrait and count > 2 else 330)
        for index, rect in enumerate(m.grid(area, count, (380, 400) if tall else (440, 150))):
            yield self.seat_button(index, rect)

    def seat_button(self, index: int, rect: Rect) -> Button:
        paint = partial(self._paint_card, index)
        return Button(f"seat-{index + 1}", rect, partial(self._edit_seat, index), paint=paint)

    def _paint_card(self, index: int, canvas: Canvas, rect: Rect) -> None:
        ui, m, seat = self.ui, self.ui.m, self.seats[index]
        if rect.height > rect.width * 0.7:
            size = round(rect.height * 0.56)
            head: Pixel = rect.centerx, rect.top + rect.height * 0.36
            room = m.inset(between(rect, rect.bottom - round(rect.height * 0.34)), 16, 10)
        else:
            size = round(rect.height * 0.8)
            head = rect.left + rect.height * 0.54, rect.centery
            room = m.inset(beside(rect, rect.left + rect.height), 6, 10)
        face = portrait(self.seating.face(index, seat), size, self.seating.colour(index))
        drawing.stamp(canvas, face, head)
        token = "computer" if seat.by_computer else "gamepad" if seat.pad is not None else "edit"
        badge = drawing.badge(token, min(m(64), size // 2), theme.INK)
        drawing.stamp(canvas, badge, (head[0] + size * 0.34, head[1] + size * 0.34))
        split = room.top + round(room.height * 0.56)
        name = self.seating.name(self.words, index, seat)
        Label(between(room, bottom=split), name, 46, typed=True).draw(ui, canvas)
        who = self.seating.player(self.words, seat)
        Label(between(room, split), who, theme.SMALL_TEXT, ui.muted).draw(ui, canvas)

    def _choice(self, choice: Choice, row: Rect, widest: int) -> Iterator[Widget]:
        m, widths = self.ui.m, [option.width for option in choice.options]
        if m.portrait:
            rects = m.row(widths, _ROW, midbottom=row.midbottom)
            caption, align = between(row, bottom=rects[0].top), "center"
        else:
            left = row.centerx - m(widest - _CAPTION) // 2
            rects = m.row(widths, _ROW, midleft=(left, row.centery))
            caption, align = beside(row, left - m(_CAPTION), left - m(26)), "right"
        yield Label(caption, self.words(choice.key), theme.TEXT, self.ui.muted, align)
        for option, rect in zip(choice.options, rects, strict=True):
            rect.inflate_ip(0, min(rect.size) - rect.height)
            yield Button(
                option.name,
                rect,
                option.action,
                icon=option.icon,
                text=option.text,
                paint=option.paint,
                tone=Tone.of(option.chosen),
                tip=option.tip,
            )

    def foot_height(self) -> int:
        return self.ui.m(112)

    def foot(self, foot: Rect) -> Iterator[Widget]:
        """What lies below the choices: the start and the extras."""
        m = self.ui.m
        start = (
            m.box(380, 112, midright=foot.midright)
            if m.portrait
            else m.box(440, 112, center=foot.center)
        )
        yield Button(
            "start",
            start,
            self._start,
            icon="play",
            text=self.words("setup.start"),
            tone=Tone.GO,
            shortcut=Command.CONFIRM,
            sound="confirm",
        )
        extra_buttons = self.extra_buttons()
        rects = m.row([theme.BUTTON] * len(extra_buttons), theme.BUTTON, midleft=foot.midleft)
        for (name, icon, action), rect in zip(extra_buttons, rects, strict=True):
            yield Button(name, rect, action, icon=icon)

    def serious_button(self, rect: Rect, meaning: str) -> Button:
        """The switch for a serious match. Turning it on shows its `meaning`."""

        def switch() -> None:
            self.serious = not self.serious
            self.banner.hide()
            if self.serious:
                self.say("trophy", meaning, theme.ORANGE)

        text, tone = self.words("setup.serious"), Tone.of(self.serious)
        return Button("serious", rect, switch, icon="trophy", text=text, tone=tone)

    def _start(self) -> None:
        keep_seats(self.app.saves, self.mode, self.seats)
        self.app.stack.push(self.match_screen())

    def _edit_seat(self, index: int) -> None:
        changed = partial(self.set_seat, index)
        self.app.stack.push(SeatEditor(self.app, self.seating, index, self.seats[index], changed))


def _width(choice: Choice) -> int:
    return sum(option.width + theme.GAP for option in choice.options) - theme.GAP
