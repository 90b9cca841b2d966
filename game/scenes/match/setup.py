"""Setting up a game: who sits at the table, and a few choices."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import partial

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.scenes import modes
from game.scenes.common.app import App, Permission
from game.scenes.common.page import Page
from game.scenes.continue_button import continue_button
from game.scenes.match.line_up import LineUp
from game.scenes.match.options import Choice, Option, OptionsDialog, Toggle, choice_rows, row_height
from game.scenes.match.seat_chooser import SeatChooser
from game.scenes.match.seating import Seating
from game.storage.last_seats import keep_seats, last_options, last_seats
from game.storage.matches import Seat
from game.storage.players import MOST_PLAYERS
from game.ui import drawing, theme
from game.ui.layout import beside, between
from game.ui.screen import Screen
from game.ui.widgets.basic import Painting, Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.standard_buttons import start_button

_LOW_HEIGHT = 900
_START_HEIGHT = 112


class SetUp(Page):
    """A mode says what can be chosen, and which table follows."""

    first_focus = "start"
    mode: str
    seating = Seating()
    serious = False
    seat_counts: Collection[int]
    most_first_seats = MOST_PLAYERS

    def __init__(self, app: App, seats: Iterable[Seat]) -> None:
        """The `seats` are for the first time. After that, those of the last game come back."""
        super().__init__(app)
        self.chooser = SeatChooser(app, self.line_up(self.mode, self.seat_counts, seats))
        self._waiting = self.mode in modes.unfinished(app)
        introduction = f"say.mode.{self.mode}"
        self.introduction = introduction if introduction in self.words else ""

    @property
    def seats(self) -> list[Seat]:
        return self.chooser.line_up.seats

    @property
    def low(self) -> bool:
        """In a low window the family's heads stand in place of the title."""
        return self.ui.m.area.height < self.ui.m(_LOW_HEIGHT) and self.chooser.heads_height > 0

    def remembered(self) -> Mapping[str, Iterable[object]]:
        """The attributes that come back the next time, each with the values that it can have."""
        return {}

    def choices(self) -> Sequence[Choice]:
        """What everyone has to decide. At most three."""
        return ()

    def more_options(self) -> Sequence[Choice | Toggle]:
        """What a first game does not need, behind one button. At most five."""
        return ()

    def unusual(self) -> bool:
        """Whether `more_options` make this another game than the usual one."""
        return False

    def extra_buttons(self) -> Sequence[tuple[str, str, Callable[[], None]]]:
        """Up to three buttons beside the start: name, icon and action."""
        raise NotImplementedError

    def match_screen(self) -> Screen:
        raise NotImplementedError

    def title(self) -> str:
        return self.words(f"mode.{self.mode}")

    def enter(self) -> None:
        super().enter()
        last = last_options(self.app.saves, self.mode)
        for name, values in self.remembered().items():
            for value in values:
                if _stored(value) == last.get(name):
                    setattr(self, name, value)

    def build(self) -> Iterator[Widget]:
        yield from super().build()
        if self._waiting:
            m = self.ui.m
            corner = m.area.right - m(theme.BUTTON + theme.GAP), m.area.top
            room = m.box(theme.BUTTON if m.portrait else 370, theme.BUTTON, topright=corner)
            yield continue_button(self.app, "continue", self.mode, room)

    def heading(self, rect: Rect) -> Iterable[Widget]:
        if self.low:
            return self.chooser.heads(between(self.banner_area(), bottom=rect.bottom))
        return super().heading(rect)

    def banner_area(self) -> Rect:
        """Clear of the buttons in the top corners."""
        m, corner = self.ui.m, self.ui.m(theme.BUTTON + theme.GAP)
        if m.portrait:
            return between(m.area, m.area.top + corner)
        return beside(m.area, m.area.left + corner, m.area.right - corner - m(390) * self._waiting)

    def line_up(self, name: str, counts: Collection[int], seats: Iterable[Seat]) -> LineUp:
        """The one kept under `name`. At first it is the `seats`, with the current player.

        Where the number of seats is free, a family takes their place.
        """
        family, last = self.app.family, last_seats(self.app.saves, name)
        if remembered := LineUp.remembered(family, self.seating, counts, last):
            return remembered
        first, *others = seats
        if self.app.allows(Permission.SHOW_FAMILY) and (playing := family.playing()):
            first, most = playing.seat(), min(max(counts), self.most_first_seats)
            rest = [player.seat() for player in family.players if player is not playing]
            if rest and len(counts) > 1:
                others = [*rest[: most - 1], *others[: max(0, min(counts) - 1 - len(rest))]]
        return LineUp(family, self.seating, counts, [first, *others])

    def seat_count(self, newcomer: Seat) -> Choice:
        """The choice of how many play. Seats that are added start as `newcomer`."""
        resize = partial(self.chooser.line_up.resize, newcomer=newcomer)
        options = [
            Option(f"seats-{n}", n == len(self.seats), partial(resize, n), str(n), width=78)
            for n in self.seat_counts
        ]
        return Choice("setup.players", options)

    def content(self, area: Rect) -> Iterator[Widget]:
        m, choices = self.ui.m, self.choices()
        second_row = m(theme.BUTTON + theme.GAP) * m.portrait
        foot = between(area, area.bottom - m(_START_HEIGHT) - second_row)
        rows = between(area, foot.top - m(14) - row_height(self.ui) * len(choices), foot.top)
        yield from self.stage(between(area, bottom=rows.top - m(26)))
        yield from choice_rows(self.ui, choices, rows)
        yield from self._foot(foot)

    def stage(self, area: Rect) -> Iterator[Widget]:
        """What lies above the choices: the seats, and the family."""
        return self.chooser.cards(area) if self.low else self.chooser.widgets(area)

    def _foot(self, foot: Rect) -> Iterator[Widget]:
        """The start, between the extras and the options. Upright, it stands below them."""
        m = self.ui.m
        start = m.box(440, _START_HEIGHT, midbottom=foot.midbottom)
        yield start_button("start", start, self._start, self.words("setup.start"))
        row = between(foot, bottom=foot.top + m(theme.BUTTON)) if m.portrait else foot
        extra_buttons = self.extra_buttons()
        rects = m.row([theme.BUTTON] * len(extra_buttons), theme.BUTTON, midleft=row.midleft)
        for (name, icon, action), rect in zip(extra_buttons, rects, strict=True):
            yield Button(name, rect, action, icon=icon)
        if self.more_options():
            rect = m.box(300, theme.BUTTON, midright=row.midright)
            text = self.words("setup.options")
            yield Button("options", rect, self._open_options, icon="options", text=text)
            if self.unusual():
                yield Painting(m.box(52, topright=rect.move(m(6), -m(14)).topright), _paint_sign)

    def _open_options(self) -> None:
        self.app.stack.push(OptionsDialog(self.app, self.more_options))

    def serious_toggle(self, meaning: str) -> Toggle:
        switch = partial(setattr, self, "serious", not self.serious)
        text = self.words("setup.serious")
        return Toggle("serious", "trophy", text, meaning, self.serious, switch)

    def options(self) -> dict[str, str]:
        return {name: _stored(getattr(self, name)) for name in self.remembered()}

    def remember(self) -> None:
        keep_seats(self.app.saves, self.mode, self.seats, self.options())

    def _start(self) -> None:
        self.remember()
        self.app.stack.push(self.match_screen())


def _stored(value: object) -> str:
    return str(getattr(value, "name", value))


def _paint_sign(canvas: Canvas, rect: Rect) -> None:
    drawing.stamp(canvas, drawing.badge("edit", rect.width, theme.ORANGE), rect.center)
