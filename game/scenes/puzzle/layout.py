"""Where things lie round the board, on the puzzle's building screen and its solution screen."""

from __future__ import annotations

from game.ui import theme
from game.ui.layout import Metrics, beside, between, side_columns

# Larger than in other modes, because young children play the small creatures.
MAX_TILE_EDGE = 190

_SUPPLY_SIZE = 210, 170
_HELP_BUTTON_HEIGHT = 112
_CARD_WIDTH = 440
# The picture takes width from the board's room, down to this share of its height.
_LEAST_BOARD_SHAPE = 0.97
_LEGEND_HEIGHT = 56
_CHARACTER_HEIGHT = 360
_UPRIGHT_MESSAGE_HEIGHT = 110


class PuzzleLayout:
    """The child and the supply stand left of the board, and the picture and the tools right of it.

    In an upright window the picture is above the board, and the child and the tools are below.
    """

    def __init__(self, m: Metrics) -> None:
        small = theme.SMALL_BUTTON
        self.back, self.speak, self.fit = m.row([small] * 3, small, topleft=m.area.topleft)
        if m.portrait:
            self._in_bands(m)
        else:
            self._in_columns(m)
        self.easier = self.help_levels[1]
        beside_hint = self.hint.move(-m.gap, 0).bottomleft
        self.redo, self.undo = m.column(small, [small] * 2, bottomright=beside_hint)

    def _in_columns(self, m: Metrics) -> None:
        small = theme.SMALL_BUTTON
        left, middle, right = side_columns(m)
        spare = middle.width - round(middle.height * _LEAST_BOARD_SHAPE)
        wider = max(0, min(spare, m(_CARD_WIDTH) - right.width))
        right = beside(m.area, right.left - wider)
        self.viewport = beside(middle, right=middle.right - wider)
        self.legend = between(left, left.bottom - m(_LEGEND_HEIGHT))
        self.supply = m.box(*_SUPPLY_SIZE, midbottom=self.legend.move(-m(small / 2), -m.gap).midtop)
        self.take_back = m.box(small, bottomleft=self.supply.move(0, -m(14)).bottomright)
        above = between(left, self.back.bottom + m.gap, self.supply.top - m.gap)
        self.character = between(above, above.bottom - m(_CHARACTER_HEIGHT))
        self.banner = above

        self.restart, self.solution = m.row([small] * 2, small, topright=right.topright)
        tools_top = right.bottom - m(2 * small + theme.GAP)
        self.hint = m.box(theme.BIG_BUTTON, midbottom=right.move(m(50), 0).midbottom)
        room = between(right, self.solution.bottom + m.gap, tools_top - m.gap)
        width = (room.width / m.scale - 2 * theme.GAP) / 3
        high = min(_HELP_BUTTON_HEIGHT, width + 4)
        levels = m(high) + m.gap
        height = min(room.height, round(room.width * 1.15) + levels)
        room = room.move_to(height=height, centery=room.centery)
        self.card = between(room, bottom=room.bottom - levels)
        self.help_levels = m.row([width] * 3, high, midbottom=room.midbottom)

    def _in_bands(self, m: Metrics) -> None:
        area, small = m.area, theme.SMALL_BUTTON
        each = max(_HELP_BUTTON_HEIGHT, min(130, area.height / m.scale / 15))
        self.help_levels = m.column(each + 14, [each] * 3, topright=area.topright)
        head = between(area, bottom=self.help_levels[-1].bottom)
        self.restart, self.solution = m.row([small] * 2, small, bottomleft=head.bottomleft)
        self.card = beside(head, self.fit.right + m.gap, self.help_levels[0].left - m.gap)
        top = head.bottom + m.gap
        self.banner = between(area, top, top + m(_UPRIGHT_MESSAGE_HEIGHT))

        self.hint = m.box(theme.BIG_BUTTON, bottomright=area.bottomright)
        self.character = m.box(250, bottomleft=area.bottomleft)
        self.supply = m.box(*_SUPPLY_SIZE, bottomleft=self.character.move(m.gap, 0).bottomright)
        foot = between(area, self.character.top)
        self.take_back = m.box(small, midbottom=self.hint.move(0, -m.gap).midtop)
        self.legend = beside(foot, self.supply.left, self.take_back.left).move_to(
            height=m(_LEGEND_HEIGHT)
        )
        self.viewport = between(m.window, self.banner.bottom, foot.top)
