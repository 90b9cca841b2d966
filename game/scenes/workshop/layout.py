"""The layout of the Workshop's editor."""

from __future__ import annotations

from pygame import Rect

from game.ui import theme
from game.ui.layout import Metrics, beside, between, side_columns

_LINES, _SLOTS_PER_LINE = 7, 3
_LARGEST_SLOT, _SLOT_GAP, _PADDING = 122, 8, 16
_ACTION_BUTTON = 88
_TOOLS = 5


class EditorLayout:
    """The board has the full height, between the tools on the left and their palette on the right.

    In an upright window the palette lies at the bottom, under the tools. Its `slots` come in
    lines of three, which are rows in a wide window and columns in an upright one.
    """

    def __init__(self, m: Metrics) -> None:
        area, self._m = m.area, m
        small = theme.SMALL_BUTTON
        self.back = m.box(small, topleft=area.topleft)
        self.share_buttons = m.row([small] * 3, small, topright=area.topright)
        body = between(area, self.back.bottom + m.gap)
        length = (body.width if m.portrait else body.height) - 2 * m(_PADDING)
        across = body.height if m.portrait else side_columns(m)[0].width - 2 * m(_PADDING)
        self._pitch = min(length // _LINES, across // _SLOTS_PER_LINE, m(_LARGEST_SLOT))
        depth = self._pitch * _SLOTS_PER_LINE + 2 * m(_PADDING)
        if m.portrait:
            self._lay_out_upright(body, depth)
        else:
            self._lay_out_wide(body)
        self.slots = [
            self.slot(*divmod(index, _SLOTS_PER_LINE)) for index in range(_LINES * _SLOTS_PER_LINE)
        ]

    def actions(self, count: int) -> list[Rect]:
        """Places for what a tool does to the board or to a sticker."""
        m, room, small = self._m, self._actions, theme.SMALL_BUTTON
        if m.portrait or count <= _SLOTS_PER_LINE:
            return m.row([small] * count, small, midbottom=room.midbottom)
        upper = m.row([small] * _SLOTS_PER_LINE, small, midtop=room.midtop)
        return upper + self.actions(count - _SLOTS_PER_LINE)

    def slot(self, line: float, place: float) -> Rect:
        along, across = line - _LINES // 2, place - _SLOTS_PER_LINE // 2
        x, y = (along, across) if self._m.portrait else (across, along)
        rect = Rect((0, 0), (self._pitch - self._m(_SLOT_GAP),) * 2)
        return rect.move_to(center=self.palette.move(x * self._pitch, y * self._pitch).center)

    @property
    def pens(self) -> list[Rect]:
        """Two large places, for the crayon and the rubber."""
        return [self.slot(line, 0.5).union(self.slot(line + 1, 1.5)) for line in (3, 5)]

    def pair(self, line: float) -> list[Rect]:
        return [self.slot(line, 0.5), self.slot(line, 1.5)]

    def _lay_out_wide(self, body: Rect) -> None:
        m, small = self._m, theme.SMALL_BUTTON
        left, self.viewport, right = side_columns(m)
        height = min(body.height, self._pitch * _LINES + 2 * m(_PADDING))
        self.palette = right.clip(body).move_to(height=height, centery=body.centery)
        self.undo, self.redo = m.row([small] * 2, small, topright=left.topright)
        self.name = left.clip(body).move_to(height=m(small))
        self.zooms = m.row([small] * 3, small, midbottom=left.midbottom)
        bottom = self.zooms[0].top - m.gap
        self._actions = between(left, bottom - m(2 * small + theme.GAP), bottom)
        room = between(left, self.name.bottom + m.gap, self._actions.top - m.gap)
        across, down = room.width / m.scale, room.height / m.scale
        size = min(theme.BIG_BUTTON, (across - theme.GAP) // 2, (down - 2 * theme.GAP) // 3)
        upper = m.row([size] * 2, size, midtop=room.midtop)
        pitch = upper[0].height + m.gap
        last = upper[0].move(0, 2 * pitch).move_to(centerx=room.centerx)
        self.tools = [*upper, *(rect.move(0, pitch) for rect in upper), last]
        self.banner = between(left, self.tools[-1].bottom + m.gap)

    def _lay_out_upright(self, body: Rect, depth: int) -> None:
        m = self._m
        self.palette = between(body, body.bottom - depth)
        size = min(theme.BIG_BUTTON - 4, int(body.width / m.scale / (_TOOLS + 1.9)) - theme.GAP)
        self.tools = m.row([size] * _TOOLS, size, bottomleft=(body.left, self.palette.top - m.gap))
        end = body.right, self.tools[0].centery
        self.undo, self.redo = m.row([_ACTION_BUTTON] * 2, _ACTION_BUTTON, midright=end)
        bottom = self.tools[0].top - m.gap
        self._actions = between(body, bottom - m(_ACTION_BUTTON), bottom)
        self.zooms = m.row([theme.SMALL_BUTTON] * 3, theme.SMALL_BUTTON, topright=body.topright)
        self.viewport = between(body, self.zooms[0].bottom + m.gap, self._actions.top - m.gap)
        top = between(m.area, bottom=self.back.bottom)
        self.name = beside(top, self.back.right + m.gap, self.share_buttons[0].left - m.gap)
        self.banner = between(body, bottom=self.viewport.top)
