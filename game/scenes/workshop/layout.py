"""The layout of the Workshop's editor."""

from __future__ import annotations

from pygame import Rect

from game.ui import theme
from game.ui.layout import Metrics, beside, between, side_columns

_LINES, _SLOTS_PER_LINE = 7, 3
_LARGEST_SLOT, _SLOT_GAP, _PADDING = 122, 8, 16
_FIRST_ACTION_LINE = 5
_WIDEST_STEP = 1.3  # from one line of choices to the next, in slots
_MAT_RIM = 24
_TOOLS = 5
_DONE_HEIGHT = 104


class EditorLayout:
    """The board has the full height, between the tools on the left and their palette on the right.

    In an upright window the palette lies at the bottom, under the tools. Its slots come in
    lines of three, which are rows in a wide window and columns in an upright one.
    """

    def __init__(self, m: Metrics) -> None:
        area, self._m = m.area, m
        self.back = m.box(theme.SMALL_BUTTON, topleft=area.topleft)
        length = area.width if m.portrait else area.height - m(_DONE_HEIGHT + theme.GAP)
        across = area.height if m.portrait else side_columns(m)[0].width - 2 * m(_PADDING)
        self._pitch = min(
            (length - 2 * m(_PADDING)) // _LINES, across // _SLOTS_PER_LINE, m(_LARGEST_SLOT)
        )
        foot = self._lay_out_upright() if m.portrait else self._lay_out_wide()
        self.fit = m.box(theme.SMALL_BUTTON, midleft=foot.midleft)
        self.done = beside(foot, self.fit.right + m.gap)
        self.banner = m.inset(self.viewport, 30)

    def slot(self, line: float, place: float) -> Rect:
        along, across = line - _LINES // 2, place - _SLOTS_PER_LINE // 2
        x, y = (along, across) if self._m.portrait else (across, along)
        rect = Rect((0, 0), (self._pitch - self._m(_SLOT_GAP),) * 2)
        return rect.move_to(center=self.palette.move(x * self._pitch, y * self._pitch).center)

    def pair(self, line: float) -> list[Rect]:
        return [self.slot(line, 0.5), self.slot(line, 1.5)]

    @property
    def pens(self) -> list[Rect]:
        """Two large places, for the crayon and the rubber."""
        return [self.slot(line, 0.5).union(self.slot(line + 1, 1.5)) for line in (2.8, 4.9)]

    def tabs(self, count: int) -> list[Rect]:
        return [self.slot(0, place + (_SLOTS_PER_LINE - count) / 2) for place in range(count)]

    def choices(self, count: int) -> list[Rect]:
        """Places between the tabs and the actions. A few choices get larger ones."""
        if count > 2 * _SLOTS_PER_LINE:
            lines = -(-count // _SLOTS_PER_LINE)
            step = min(_WIDEST_STEP, (_FIRST_ACTION_LINE - 1) / lines)
            first = 0.56 + step / 2 + (_FIRST_ACTION_LINE - 1 - lines * step) / 2
            places = (divmod(index, _SLOTS_PER_LINE) for index in range(count))
            return [self.slot(first + line * step, place) for line, place in places]
        places = (divmod(index, 2) for index in range(count))
        return [self.slot(1.25 + 1.3 * line, 0.3 + 1.4 * at).scale_by(1.3) for line, at in places]

    def actions(self, count: int) -> list[Rect]:
        """Places for what a tool does to the board or to a sticker, in two lines."""
        each, side = count // 2, self._m(theme.SMALL_BUTTON + 8)
        places = (divmod(index, each) for index in range(count))
        slots = (
            self.slot(
                _FIRST_ACTION_LINE + 0.06 * (1 - line) + line, at + (_SLOTS_PER_LINE - each) / 2
            )
            for line, at in places
        )
        return [slot.clip(Rect(0, 0, side, side).move_to(center=slot.center)) for slot in slots]

    def palette_up_to(self, last: Rect) -> Rect:
        """The palette's panel, cut short after the last thing on it."""
        if self._m.portrait:
            return self.palette
        return between(self.palette, bottom=last.bottom + self._m(_PADDING + 4)).clip(self.palette)

    def tool_tray(self, count: int) -> Rect:
        return self._m.inset(self.tools[0].union(self.tools[count - 1]), -_PADDING)

    def _lay_out_wide(self) -> Rect:
        """Return the room for the last buttons."""
        m, small = self._m, theme.SMALL_BUTTON
        left, middle, right = side_columns(m)
        self.viewport = m.inset(middle, _MAT_RIM)
        self.palette = right.move_to(height=self._pitch * _LINES + 2 * m(_PADDING))
        self.undo, self.redo = m.row([small] * 2, small, topright=left.topright)
        self.name = between(left, self.back.bottom + m.gap).move_to(height=m(small))
        self.share_buttons = m.row([small] * 3, small, midbottom=left.midbottom)
        bottom = self.share_buttons[0].top - m.gap
        room = m.inset(between(left, self.name.bottom + m.gap, bottom), _PADDING)
        pitch = min(room.height // _TOOLS, m(_LARGEST_SLOT))
        self.tools = [room.move_to(top=room.top + n * pitch, height=pitch) for n in range(_TOOLS)]
        return between(right, right.bottom - m(_DONE_HEIGHT))

    def _lay_out_upright(self) -> Rect:
        """Return the room for the last buttons."""
        m, area, small = self._m, self._m.area, theme.SMALL_BUTTON
        self.palette = between(area, area.bottom - self._pitch * _SLOTS_PER_LINE - 2 * m(_PADDING))
        bottom = self.palette.top - m(theme.GAP + _PADDING)
        room = m.inset(between(area, bottom - m(_LARGEST_SLOT), bottom), _PADDING, 0)
        pitch = room.width // _TOOLS
        self.tools = [room.move_to(left=room.left + n * pitch, width=pitch) for n in range(_TOOLS)]
        self.share_buttons = m.row([small] * 3, small, topright=area.topright)[::-1]
        top = between(area, bottom=self.back.bottom)
        self.name = beside(top, self.back.right + m.gap, self.share_buttons[-1].left - m.gap)
        foot = m.box(
            440, _DONE_HEIGHT, bottomright=(area.right, room.top - m(theme.GAP + _PADDING))
        )
        self.undo, self.redo = m.row([small] * 2, small, midleft=(area.left, foot.centery))
        self.viewport = m.inset(between(area, self.back.bottom + m.gap, foot.top - m.gap), _MAT_RIM)
        return foot
