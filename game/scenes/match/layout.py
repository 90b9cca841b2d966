"""Where things lie round the table."""

from __future__ import annotations

from functools import lru_cache

from pygame import Rect

from game.ui import theme
from game.ui.layout import Metrics, beside, between
from game.ui.widgets import tile_supply

_CARD = (420, 124)
_TRAY_WIDTH = 280


class MatchLayout:
    """Seats along the top, the supply and a tray on the left, and the tools bottom right.

    In an upright window the supply and the tray lie in a row above the tools.
    """

    def __init__(self, m: Metrics, seats: int, header: int | None = None) -> None:
        area = m.area
        self.cards = _cards(m, seats) if header is None else []
        self.header = between(
            area, bottom=max([area.top + (header or 0), *(c.bottom for c in self.cards)])
        )
        top = self.header.bottom + m.gap
        self.pause, self.fit = m.column(
            theme.BUTTON, [theme.BUTTON] * 2, topright=(area.right, top)
        )
        self.confirm = m.box(theme.BIG_BUTTON, bottomright=area.bottomright)
        self._m = m
        if m.portrait:
            self.supply = m.box(*tile_supply.SIZE, bottomleft=(area.left, self.confirm.top - m.gap))
            self.tray = beside(
                between(area, self.supply.top, self.supply.bottom), self.supply.right + m.gap
            )
            self.legend = between(area, self.supply.top - m(56), self.supply.top)
            self.viewport = between(area, self.pause.bottom, self.legend.top)
            self.banner = beside(between(area, top), right=self.pause.left - m.gap)
        else:
            self.supply = m.box(*tile_supply.SIZE, bottomleft=area.bottomleft)
            self.tray = beside(
                between(area, top, self.supply.top - m.gap), right=area.left + m(_TRAY_WIDTH)
            )
            foot = between(area, area.bottom - m(theme.BUTTON))
            self.legend = beside(foot, self.supply.right, self.tools(4)[0].left - m.gap)
            inset = m(_TRAY_WIDTH) + m.gap
            self.viewport = beside(
                between(area, top - m.gap, foot.top - m(8)),
                area.left + inset,
                area.right - inset + m(110),
            )
            self.banner = beside(between(area, top), area.left + inset, area.right - inset)

    @property
    def viewports(self) -> list[Rect]:
        """Two seats leave a gap between their cards, into which a tall Palago can reach."""
        if len(self.cards) != 2 or self._m.portrait:
            return [self.viewport]
        tall = between(self.viewport, self.header.top)
        return [self.viewport, beside(tall, self.cards[0].right, self.cards[1].left)]

    def tools(self, count: int) -> list[Rect]:
        """Round buttons in a row, which ends at the big one."""
        end = self.confirm.left - self._m(28), self.confirm.bottom
        return self._m.row([theme.BUTTON] * count, theme.BUTTON, bottomright=end)


@lru_cache(maxsize=2)
def match_layout(m: Metrics, seats: int, header: int | None = None) -> MatchLayout:
    """Every frame asks for it several times. Its rectangles are shared, and must not be changed."""
    return MatchLayout(m, seats, header)


def _cards(m: Metrics, seats: int) -> list[Rect]:
    columns = (seats + 1) // 2 if m.portrait and seats > 2 else seats
    width = min(m(_CARD[0]), (m.area.width - m.gap * (columns - 1)) // max(1, columns))
    height = m(_CARD[1] if width > m(330) else 108 if width > m(230) else 84)
    step = (m.area.width - width) / max(1, columns - 1)
    return [
        Rect(
            m.area.left + seat % columns * step,
            m.area.top + seat // columns * (height + m.gap),
            width,
            height,
        )
        for seat in range(seats)
    ]
