"""Where the party game's own parts lie: the dice, the status line, and what makes room for them."""

from __future__ import annotations

from game.scenes.match.layout import MatchLayout
from game.ui.layout import Metrics, between

# Shares of a column's height.
_SUPPLY, _DICE = 0.125, 0.2
_ROW_SHAPE = 0.52  # the most height for a width, where cards share a column
_DICE_WIDTH = 340
_STATUS_HEIGHT = 210
_UPRIGHT_STATUS_HEIGHT = 96
_LESSON_SEAT_HEIGHT = 110


class PartyLayout:
    """The status line stands over the dice, or on the right if a lesson or a lone seat allows."""

    def __init__(self, m: Metrics, layout: MatchLayout) -> None:
        layout = layout.with_tall_tray()
        self.seats, self.viewport = layout.seats, layout.viewport
        self.supply, self.dice = layout.supply, layout.tray
        if m.portrait:
            foot = layout.legend.top
            self.status = between(layout.legend, foot - m(_UPRIGHT_STATUS_HEIGHT), foot)
            self.viewport = between(layout.viewport, bottom=self.status.top)
            return
        left, height = layout.left, m(_STATUS_HEIGHT)
        foot = left.bottom + m(8)
        if layout.lesson:
            self.supply = between(left, left.bottom - round(left.height * _SUPPLY))
            foot = self.supply.top - m(8)
        wide = left.inflate(min(max(0, m(_DICE_WIDTH) - left.width), 2 * m.gap), 0)
        self.dice = between(wide, foot - round(left.height * _DICE), foot)
        self.status = between(left, self.dice.top - m(16) - height, self.dice.top - m(16))
        beside_tools = between(layout.right, layout.legend.top - height, layout.legend.top)
        if layout.lesson:
            self.status = beside_tools
            self.dice.top = max(self.dice.top, layout.banner.top)
            room = self.status.top - layout.seats[0].top
            self.seats = layout.seats_within(min(room, m(_LESSON_SEAT_HEIGHT * len(self.seats))))
        elif len(self.seats) == 1:
            self.status = beside_tools
        else:
            room, rows = self.status.top - m(4) - self.seats[0].top, (len(self.seats) + 1) // 2
            if rows > 1:
                room = min(room, round(left.width * _ROW_SHAPE) * rows)
            self.seats = layout.seats_within(room)
