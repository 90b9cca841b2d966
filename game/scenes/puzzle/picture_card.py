"""The card with the creature's picture, and the pictures on the buttons for the help levels."""

from __future__ import annotations

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.scenes.puzzle.sprites import draw_creature, medal_sprite
from game.scenes.puzzle.target import Target
from game.storage.puzzle_progress import HelpLevel
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.layout import beside, between
from game.ui.tiles import tile_art
from game.ui.widgets.basic import Label

_NAME_HEIGHT = 60


def paint_card(
    ui: Ui, target: Target, level: HelpLevel, medal: HelpLevel, canvas: Canvas, rect: Rect
) -> None:
    """The dressed creature with its name and the medal to be won, and perhaps its bare shape."""
    m = ui.m
    inner = m.inset(rect, 24, 16)
    name = between(inner, inner.bottom - m(_NAME_HEIGHT))
    room = between(inner, inner.top + m(8), name.top - m(4))
    if level is HelpLevel.SHAPE:
        side = room.height * 3 // 10
        small = Rect(0, 0, side * 1.2, side).move_to(bottomleft=inner.bottomleft)
        name = beside(between(inner, small.top), small.right + m(8))
        draw_creature(canvas, target.dressed, small)
        draw_creature(canvas, target.shape, between(room, bottom=small.top - m(6)))
    else:
        draw_creature(canvas, target.dressed, room)
    Label(name, target.title(ui), theme.HEADING - 6, typed=True).draw(ui, canvas)
    drawing.stamp(canvas, medal_sprite(medal, m(104)), (rect.right - m(34), rect.top + m(30)))


def paint_help_level(ui: Ui, target: Target, level: HelpLevel, canvas: Canvas, rect: Rect) -> None:
    m = ui.m
    room = m.inset(rect, 19, 18)
    drawing.panel(canvas, m.inset(rect, 13), m(theme.CORNER - 13), theme.PAPER)
    if level is HelpLevel.TRACE:
        draw_creature(canvas, target.shape, room, faint=True)
        drawing.stamp(canvas, tile_art.loose(m(24), 0), (room.left + m(22), room.bottom - m(22)))
    else:
        draw_creature(canvas, target.shape if level is HelpLevel.SHAPE else target.dressed, room)
    drawing.stamp(canvas, medal_sprite(level, m(54)), (rect.right - m(14), rect.bottom - m(16)))
