"""Where things lie round the board."""

from __future__ import annotations

from copy import copy
from functools import lru_cache

from pygame import Rect

from game.ui import theme
from game.ui.layout import Metrics, beside, between, side_columns
from game.ui.widgets import tile_supply

_TALLEST_SEATS = 520
_LEGEND_HEIGHT = 56
_DOCK_HEIGHT, _DOCK_PADDING, _TICK_HEIGHT = 254, 18, 108
_UPRIGHT_SEATS_HEIGHT = 340
_UPRIGHT_SEAT_WIDTH = 400
_UPRIGHT_TASK_HEIGHT = 220
_UPRIGHT_LESSON_SEATS_HEIGHT = 110


class MatchLayout:
    """The board has the window's full height, between the columns `left` and `right`.

    The seats stand at the top of both. Under them are the tray and the supply on the left, and the
    legend and the dock on the right. A lesson has its `task` on the left, and all seats on the
    right. In an upright window the seats are above the board, and all else is below it.
    """

    viewport: Rect
    left: Rect
    right: Rect
    seats: list[Rect]
    task: Rect
    tray: Rect  # for what a mode adds, such as dice
    banner: Rect  # it begins where the tray does
    supply: Rect
    legend: Rect
    pause: Rect
    fit: Rect
    dock: Rect  # under the tick and the three tools
    confirm: Rect
    undo: Rect
    hint: Rect
    spare_tool: Rect  # for a tool that is shown only when it is of use

    def __init__(self, m: Metrics, seats: int, *, lesson: bool = False) -> None:
        self.lesson = lesson
        self._upright = m.portrait
        if m.portrait:
            self._in_bands(m, seats, lesson)
        else:
            self._in_columns(m, seats, lesson)

    def seats_within(self, height: int) -> list[Rect]:
        """The seats of a wide window, with those of each column sharing another height."""
        tops = {seat.left: seat.top for seat in reversed(self.seats)}
        rows = sum(seat.left == self.seats[0].left for seat in self.seats)
        each = height // rows
        return [
            seat.move_to(height=each, top=top + (seat.top - top) // seat.height * each)
            for seat in self.seats
            for top in [tops[seat.left]]
        ]

    def with_tall_tray(self) -> MatchLayout:
        """The supply moves up opposite the pause button, and the tray reaches the column's foot."""
        if self.lesson or self._upright:
            return self
        moved = copy(self)
        drop = self._seats_top - self.seats[0].top
        moved.supply = between(self.left, bottom=self.pause.bottom)
        moved.seats = [seat.move(0, drop * (seat.left == self.left.left)) for seat in self.seats]
        moved.tray = moved.banner = between(self.left, self.banner.top + drop)
        return moved

    def _in_columns(self, m: Metrics, seats: int, lesson: bool) -> None:
        area = m.area
        left, self.viewport, right = side_columns(m)
        self.left, self.right = left, right
        self.pause = m.box(theme.BUTTON, topright=area.topright)
        self.fit = self.pause.move(-self.pause.width - m.gap, 0)
        self.dock = between(right, right.bottom - m(_DOCK_HEIGHT))
        inside = m.inset(self.dock, _DOCK_PADDING)
        self.confirm = between(inside, inside.bottom - m(_TICK_HEIGHT))
        tool = min(theme.BUTTON, inside.width / m.scale / 3 - 6)
        self.undo = m.box(tool, topleft=inside.topleft)
        self.spare_tool = m.box(tool, midtop=inside.midtop)
        self.hint = m.box(tool, topright=inside.topright)
        self.legend = between(right, self.dock.top - m(_LEGEND_HEIGHT + 8), self.dock.top - m(8))
        self.supply = between(left, left.bottom - m(theme.BUTTON))
        top = self._seats_top = self.pause.bottom + m(12)
        bottom = min(self.legend.top, top + m(_TALLEST_SEATS))
        east = between(right, top, bottom)
        west = between(left, top, bottom) if seats == 2 else east.move_to(topleft=left.topleft)
        self.task = between(left, bottom=west.bottom + m(40) * (seats != 2))
        self.seats = _rows(east, seats) if lesson else _shared_out(west, east, seats)
        self.banner = between(left, (self.task if lesson else west).bottom + m.gap)
        self.tray = between(self.banner, bottom=self.supply.top - m(8))

    def _in_bands(self, m: Metrics, seats: int, lesson: bool) -> None:
        area = m.area
        self.confirm = m.box(theme.BIG_BUTTON, bottomright=area.bottomright)
        end = self.confirm.move(-m(28), 0).midleft
        tools = m.row([theme.BUTTON] * 3, theme.BUTTON, midright=end)
        self.undo, self.spare_tool, self.hint = tools
        self.dock = m.inset(self.confirm.unionall(tools), -_DOCK_PADDING, -8)
        self.supply = m.box(*tile_supply.SIZE, bottomleft=(area.left, self.confirm.top - m.gap))
        row = between(area, self.supply.top, self.supply.bottom)
        self.tray = beside(row, self.supply.right + m.gap)
        self.legend = between(area, row.top - m(_LEGEND_HEIGHT), row.top)
        self.banner = self.legend.union(row)
        head = between(area, bottom=area.top + m(_UPRIGHT_SEATS_HEIGHT))
        anchor = {"topright": area.topright} if lesson else {"midtop": area.midtop}
        self.pause, self.fit = m.column(theme.BUTTON, [theme.BUTTON] * 2, **anchor)
        self.left = beside(head, right=self.pause.left - m.gap)
        self.right = beside(head, self.pause.right + m.gap)
        self.task = between(self.left, bottom=area.top + m(_UPRIGHT_TASK_HEIGHT))
        if lesson:
            self.seats = _side_by_side(
                between(head, head.bottom - m(_UPRIGHT_LESSON_SEATS_HEIGHT)), seats, m.gap
            )
        else:
            spare = max(0, self.right.width - m(_UPRIGHT_SEAT_WIDTH)) if seats <= 2 else 0
            west, east = self.left.inflate(-spare, 0), self.right.inflate(-spare, 0)
            self.seats = _shared_out(west, east, seats)
        self.viewport = between(m.window, head.bottom + m(8), self.legend.top)


@lru_cache(maxsize=2)
def match_layout(m: Metrics, seats: int, *, lesson: bool = False) -> MatchLayout:
    """Every frame asks for it several times. Its rectangles are shared, and must not be changed."""
    return MatchLayout(m, seats, lesson=lesson)


def _shared_out(west: Rect, east: Rect, seats: int) -> list[Rect]:
    """The first half of the seats on the left, and the rest on the right."""
    rows = (seats + 1) // 2
    return [*_rows(west, rows), *_rows(east, rows)][:seats]


def _rows(area: Rect, count: int) -> list[Rect]:
    height = area.height // count
    return [area.move_to(height=height).move(0, row * height) for row in range(count)]


def _side_by_side(area: Rect, count: int, gap: int) -> list[Rect]:
    width = (area.width - gap * (count - 1)) // count
    return [area.move_to(width=width).move(place * (width + gap), 0) for place in range(count)]
