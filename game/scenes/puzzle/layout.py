"""Where things lie round a puzzle."""

from __future__ import annotations

from pygame import Rect

from game.ui import theme
from game.ui.layout import Metrics, beside, between

# The longest that a tile's edge is drawn: small creatures are for small fingers.
MOST_EDGE = 124

_SUPPLY = 230, 170
_LEVEL = 116
_TOOLS = 5


class PuzzleLayout:
    """The picture on the left and the tools on the right, or upright, above and below."""

    def __init__(self, m: Metrics) -> None:
        area = m.area
        self.back, self.speak = m.row([theme.BUTTON] * 2, theme.BUTTON, topleft=area.topleft)
        self.hint = m.box(theme.BIG_BUTTON, bottomright=area.bottomright)
        room = self._upright(m) if m.portrait else self._wide(m)
        self.fit = m.box(theme.BUTTON, topright=room.topright)
        self.legend = between(room, room.bottom - m(44))
        self.viewport = between(room, bottom=self.legend.top)

    def _wide(self, m: Metrics) -> Rect:
        """Place all but the table, and return the room that is left for it."""
        area = m.area
        side = beside(area, right=area.left + max(m(390), min(m(520), area.width // 4)))
        self.supply = m.box(*_SUPPLY, midbottom=side.midbottom)
        top = self.back.bottom + m.gap
        room = self.supply.top - top - m(_LEVEL) - 2 * m.gap
        self.card = Rect(side.left, top, side.width, min(room, round(side.width * 1.2)))
        width = (side.width / m.scale - 2 * theme.GAP) / 3
        self.levels = m.row([width] * 3, _LEVEL, midtop=self.card.move(0, m.gap).midbottom)
        end = self.hint.centerx, self.hint.top - m.gap
        self.tools = m.column(theme.BUTTON, [theme.BUTTON] * _TOOLS, midbottom=end)
        for rect in self.tools[:2]:  # these two are seldom wanted, so they keep their distance
            rect.move_ip(0, area.top - self.tools[2].top + 2 * (m(theme.BUTTON) + m.gap))
        return beside(area, side.right + m.gap, self.hint.left)

    def _upright(self, m: Metrics) -> Rect:
        area = m.area
        height = max(3 * _LEVEL + 2 * theme.GAP, min(520, area.height / m.scale / 3.6))
        each = (height - 2 * theme.GAP) / 3
        self.levels = m.column(each + 14, [each] * 3, topright=area.topright)
        head = between(area, bottom=self.levels[-1].bottom)
        self.supply = m.box(*_SUPPLY, bottomleft=head.bottomleft)
        self.card = beside(head, self.supply.right + m(8), self.levels[0].left - m.gap)
        end = self.hint.left - m.gap, self.hint.centery
        self.tools = m.row([theme.BUTTON] * _TOOLS, theme.BUTTON, midright=end)
        for rect in self.tools[:2]:
            rect.move_ip(area.left - self.tools[2].left + 2 * (m(theme.BUTTON) + m.gap), 0)
        return between(area, head.bottom + m.gap, self.hint.top)
