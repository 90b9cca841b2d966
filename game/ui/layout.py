"""Sizes that follow the window, and ways to line things up."""

from __future__ import annotations

import math
from collections.abc import Sequence

from pygame import Rect

from game.ui import theme

Size = tuple[int, int]

# Every screen fits in this much room, or in the same turned upright.
MIN_LAYOUT_SIZE = (1400, 840)
_FULL_SCALE_SIZE = (1440, 1080)
# At this scale a window of 800x480 has the least room, with text of 16 pixels and targets of 44.
_MIN_SCALE = 480 / 840
_WIDEST_COLUMN = 440
# The side columns grow only when the board's room is this much wider than high.
_BOARD_SHAPE = 1.05


class Metrics:
    """Call it with a size at 1080p to get that size in this window's pixels."""

    def __init__(self, size: Size, *, fullscreen: bool = False) -> None:
        long, short = max(size), min(size)
        roomy = min(long / _FULL_SCALE_SIZE[0], short / _FULL_SCALE_SIZE[1])
        self.scale = min(
            max(roomy, _MIN_SCALE), long / MIN_LAYOUT_SIZE[0], short / MIN_LAYOUT_SIZE[1]
        )
        self.fullscreen = fullscreen
        self.window = Rect((0, 0), size)
        across, down = (
            max(self(theme.MARGIN), math.ceil(side * theme.TV_MARGIN * fullscreen)) for side in size
        )
        self.area = self.window.inflate(-2 * across, -2 * down)
        if fullscreen:  # the wider margin must leave the least room that a screen needs
            sides = zip(sorted(self.area.size, reverse=True), MIN_LAYOUT_SIZE, strict=True)
            self.scale = min(
                self.scale, *(has / (least - 2 * theme.MARGIN) for has, least in sides)
            )
        self.gap = self(theme.GAP)
        self.portrait = size[1] > size[0]

    def __call__(self, size: float) -> int:
        return round(size * self.scale)

    def box(self, width: float, height: float | None = None, **anchor: Size) -> Rect:
        """A rectangle, square by default, placed like `m.box(96, topleft=m.area.topleft)`."""
        rect = Rect(0, 0, self(width), self(height or width))
        for side, place in anchor.items():
            setattr(rect, side, place)
        return rect

    def inset(self, rect: Rect, across: float, down: float | None = None) -> Rect:
        return rect.inflate(-2 * self(across), -2 * self(across if down is None else down))

    def row(self, widths: Sequence[float], height: float, **anchor: Size) -> list[Rect]:
        """Rectangles side by side, with a gap between them, placed as one."""
        left = self.box(sum(widths) + theme.GAP * (len(widths) - 1), height, **anchor).topleft
        rects = []
        for width in widths:
            rects.append(self.box(width, height, topleft=left))
            left = rects[-1].right + self.gap, left[1]
        return rects

    def column(self, width: float, heights: Sequence[float], **anchor: Size) -> list[Rect]:
        top = self.box(width, sum(heights) + theme.GAP * (len(heights) - 1), **anchor).topleft
        rects = []
        for height in heights:
            rects.append(self.box(width, height, topleft=top))
            top = top[0], rects[-1].bottom + self.gap
        return rects

    def grid(self, area: Rect, count: int, max_size: tuple[float, float]) -> list[Rect]:
        """Equal cells in the middle of an area, shaped like `max_size` and as large as fits."""

        def fit(columns: int) -> float:
            rows = math.ceil(count / columns)
            across = (area.width - self.gap * (columns - 1)) / columns / max_size[0]
            down = (area.height - self.gap * (rows - 1)) / rows / max_size[1]
            return min(across, down, self.scale)

        if not count:
            return []
        columns = max(range(1, count + 1), key=lambda n: (fit(n), -math.ceil(count / n), -n))
        width, height = (int(side * fit(columns)) for side in max_size)
        across, down = width + self.gap, height + self.gap
        top = area.centery - (math.ceil(count / columns) * down - self.gap) // 2
        rects = []
        for index in range(count):
            row, column = divmod(index, columns)
            left = area.centerx - (min(columns, count - row * columns) * across - self.gap) // 2
            rects.append(Rect(left + column * across, top + row * down, width, height))
        return rects


def side_columns(m: Metrics) -> tuple[Rect, Rect, Rect]:
    """The left column, the board's room at the window's full height, and the right column."""
    area = m.area
    spare = (area.width - round(m.window.height * _BOARD_SHAPE)) // 2 - m.gap
    width = max(m(theme.SIDE_COLUMN - theme.MARGIN), min(spare, m(_WIDEST_COLUMN)))
    left, right = beside(area, right=area.left + width), beside(area, area.right - width)
    return left, beside(m.window, left.right + m.gap, right.left - m.gap), right


def between(area: Rect, top: int | None = None, bottom: int | None = None) -> Rect:
    """The band of an area between two heights."""
    top = area.top if top is None else top
    bottom = area.bottom if bottom is None else bottom
    return Rect(area.left, top, area.width, max(1, bottom - top))


def beside(area: Rect, left: int | None = None, right: int | None = None) -> Rect:
    """The strip of an area between two sides."""
    left = area.left if left is None else left
    right = area.right if right is None else right
    return Rect(left, area.top, max(1, right - left), area.height)
