"""The layout of the Workshop's editor."""

from __future__ import annotations

from pygame import Rect

from game.ui import theme
from game.ui.layout import Metrics, beside, between

_LINES, _SLOTS_PER_LINE = 7, 3
_LARGEST_SLOT, _SLOT_GAP, _PADDING = 122, 8, 16
_ACTION_BUTTON = 88
_TOOLS = 4


class EditorLayout:
    """Tools on the left, their palette on the right, and their actions along the bottom.

    In an upright window the palette lies at the bottom, under the tools. Its `slots` come in
    lines of three, which are rows in a wide window and columns in an upright one.
    """

    def __init__(self, m: Metrics) -> None:
        area, self._m = m.area, m
        self.back = m.box(theme.BUTTON, topleft=area.topleft)
        self.share_buttons = m.row([theme.BUTTON] * 3, theme.BUTTON, topright=area.topright)
        body = between(area, self.back.bottom + m.gap)
        length = (body.width if m.portrait else body.height) - 2 * m(_PADDING)
        self._pitch = min(length // _LINES, m(_LARGEST_SLOT))
        depth = self._pitch * _SLOTS_PER_LINE + 2 * m(_PADDING)
        if m.portrait:
            self._lay_out_upright(body, depth)
        else:
            self._lay_out_wide(body, depth)
        self.slots = [
            self.slot(*divmod(index, _SLOTS_PER_LINE)) for index in range(_LINES * _SLOTS_PER_LINE)
        ]

    def actions(self, count: int) -> list[Rect]:
        return self._m.row([_ACTION_BUTTON] * count, _ACTION_BUTTON, center=self._actions.center)

    def slot(self, line: float, place: float) -> Rect:
        along, across = line - _LINES // 2, place - _SLOTS_PER_LINE // 2
        x, y = (along, across) if self._m.portrait else (across, along)
        rect = Rect((0, 0), (self._pitch - self._m(_SLOT_GAP),) * 2)
        return rect.move_to(center=self.palette.move(x * self._pitch, y * self._pitch).center)

    def pair(self, line: float) -> list[Rect]:
        return [self.slot(line, 0.5), self.slot(line, 1.5)]

    def _lay_out_wide(self, body: Rect, depth: int) -> None:
        m = self._m
        self.palette = beside(body, body.right - depth)
        self.undo, self.redo = m.row(
            [_ACTION_BUTTON] * 2, _ACTION_BUTTON, bottomleft=body.bottomleft
        )
        foot = beside(between(body, self.undo.top), right=self.palette.left - m.gap)
        side = between(body, bottom=foot.top - m.gap)
        size = min(theme.BIG_BUTTON - 4, int(side.height / m.scale / _TOOLS) - theme.GAP)
        self.tools = m.column(size, [size] * _TOOLS, midleft=side.midleft)
        self.viewport = beside(side, self.tools[0].right + m.gap, foot.right)
        self._actions = beside(foot, self.redo.right + m.gap)
        start = self.back.right + 2 * m.gap, self.back.centery
        self.zooms = m.row([theme.SMALL_BUTTON] * 3, theme.SMALL_BUTTON, midleft=start)
        self._place_name(self.zooms[-1].right)
        self.banner = self.viewport

    def _lay_out_upright(self, body: Rect, depth: int) -> None:
        m = self._m
        self.palette = between(body, body.bottom - depth)
        size = min(theme.BIG_BUTTON - 4, int(body.width / m.scale / 5.9) - theme.GAP)
        self.tools = m.row([size] * _TOOLS, size, bottomleft=(body.left, self.palette.top - m.gap))
        end = body.right, self.tools[0].centery
        self.undo, self.redo = m.row([_ACTION_BUTTON] * 2, _ACTION_BUTTON, midright=end)
        bottom = self.tools[0].top - m.gap
        self._actions = between(body, bottom - m(_ACTION_BUTTON), bottom)
        self.zooms = m.row([theme.SMALL_BUTTON] * 3, theme.SMALL_BUTTON, topright=body.topright)
        self.viewport = between(body, self.zooms[0].bottom, self._actions.top - m.gap)
        self._place_name(self.back.right)
        self.banner = between(self.viewport, self.viewport.top + m.gap)

    def _place_name(self, left: int) -> None:
        m = self._m
        top = between(m.area, bottom=self.back.bottom)
        room = beside(top, left + m.gap, self.share_buttons[0].left - m.gap)
        self.name = m.box(520, theme.BUTTON, center=top.center).clamp(room).clip(room)
