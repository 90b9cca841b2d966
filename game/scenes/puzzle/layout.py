"""The positions of the board, the picture and the buttons on the puzzle screen."""

from __future__ import annotations

from pygame import Rect

from game.ui import theme
from game.ui.layout import Metrics, beside, between

# Larger than in other modes, because young children play the small creatures.
MAX_TILE_EDGE = 124

_SUPPLY_SIZE = 230, 170
_HELP_BUTTON_HEIGHT = 116
_TOOL_COUNT = 5


class PuzzleLayout:
    """The picture on the left and the tools on the right, or upright, above and below."""

    def __init__(self, m: Metrics) -> None:
        area = m.area
        self.back, self.speak = m.row([theme.BUTTON] * 2, theme.BUTTON, topleft=area.topleft)
        self.hint = m.box(theme.BIG_BUTTON, bottomright=area.bottomright)
        room = self._place_portrait(m) if m.portrait else self._place_landscape(m)
        self.fit = m.box(theme.BUTTON, topright=room.topright)
        self.legend = between(room, room.bottom - m(44))
        self.viewport = between(room, bottom=self.legend.top)

    def _place_landscape(self, m: Metrics) -> Rect:
        """Place all but the board, and return the room that is left for it."""
        area = m.area
        side = beside(area, right=area.left + max(m(390), min(m(520), area.width // 4)))
        self.supply = m.box(*_SUPPLY_SIZE, midbottom=side.midbottom)
        top = self.back.bottom + m.gap
        room = self.supply.top - top - m(_HELP_BUTTON_HEIGHT) - 2 * m.gap
        self.card = Rect(side.left, top, side.width, min(room, round(side.width * 1.2)))
        width = (side.width / m.scale - 2 * theme.GAP) / 3
        self.help_levels = m.row(
            [width] * 3, _HELP_BUTTON_HEIGHT, midtop=self.card.move(0, m.gap).midbottom
        )
        end = self.hint.centerx, self.hint.top - m.gap
        self.tools = m.column(theme.BUTTON, [theme.BUTTON] * _TOOL_COUNT, midbottom=end)
        for rect in self.tools[:2]:  # solution and restart stand apart, against stray taps
            rect.move_ip(0, area.top - self.tools[2].top + 2 * (m(theme.BUTTON) + m.gap))
        return beside(area, side.right + m.gap, self.hint.left)

    def _place_portrait(self, m: Metrics) -> Rect:
        area = m.area
        height = max(3 * _HELP_BUTTON_HEIGHT + 2 * theme.GAP, min(520, area.height / m.scale / 3.6))
        each = (height - 2 * theme.GAP) / 3
        self.help_levels = m.column(each + 14, [each] * 3, topright=area.topright)
        head = between(area, bottom=self.help_levels[-1].bottom)
        self.supply = m.box(*_SUPPLY_SIZE, bottomleft=head.bottomleft)
        self.card = beside(head, self.supply.right + m(8), self.help_levels[0].left - m.gap)
        end = self.hint.left - m.gap, self.hint.centery
        self.tools = m.row([theme.BUTTON] * _TOOL_COUNT, theme.BUTTON, midright=end)
        for rect in self.tools[:2]:
            rect.move_ip(area.left - self.tools[2].left + 2 * (m(theme.BUTTON) + m.gap), 0)
        return between(area, head.bottom + m.gap, self.hint.top)
