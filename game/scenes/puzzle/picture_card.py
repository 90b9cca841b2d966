"""The card with the creature's picture, and the pictures on the buttons for the help levels."""

from __future__ import annotations

from dataclasses import replace

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.scenes.puzzle.sprites import creature_sprite, draw_creature, medal_sprite
from game.scenes.puzzle.target import Target
from game.storage.puzzle_progress import HelpLevel
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.creatures.costume import DressedCreature
from game.ui.layout import beside
from game.ui.widgets.basic import Label
from game.ui.widgets.picture_card import PictureCard, pale

_NAME_HEIGHT = 76
_ARROW_HEIGHT = 96
_LEVEL_ICONS = {HelpLevel.TRACE: "trace", HelpLevel.SHAPE: "shape", HelpLevel.PICTURE: "picture"}


def paint_card(
    ui: Ui, target: Target, level: HelpLevel, medal: HelpLevel | None, canvas: Canvas, rect: Rect
) -> None:
    """The dressed creature with its name and the medal to be won, and perhaps its bare shape."""
    m, bare = ui.m, level is HelpLevel.SHAPE
    card = PictureCard(m, rect, max(m(_NAME_HEIGHT), rect.height // 4 * bare))
    card.draw_window(canvas, pale(theme.TEAL))
    draw_creature(canvas, target.picture(level), m.inset(card.window, 12))
    foot = m.inset(card.footer, 20, 8)
    name = Label(foot, target.title(ui), theme.HEADING - 6, typed=True)
    small = beside(foot, right=foot.left + foot.height)
    narrower = replace(name, rect=beside(foot, small.right + m(8)))
    if bare and narrower.text_layout(ui).whole:
        draw_creature(canvas, target.dressed, small)
        name = narrower
    name.draw(ui, canvas)
    if medal:
        drawing.stamp(canvas, medal_sprite(medal, m(96)), (rect.left + m(26), rect.top + m(22)))


def paint_help_level(ui: Ui, level: HelpLevel, canvas: Canvas, rect: Rect) -> None:
    """What a level shows, and the medal that it earns."""
    size = round(min(rect.size) * 0.62)
    drawing.stamp(canvas, drawing.icon(_LEVEL_ICONS[level], size), rect.move(0, -size / 12).center)
    medal = medal_sprite(level, round(min(rect.width * 0.42, rect.height * 0.55)))
    drawing.stamp(canvas, medal, ui.m.inset(rect, 12, 14).bottomright)


def paint_next_card(ui: Ui, creature: DressedCreature, canvas: Canvas, rect: Rect) -> None:
    """The face of the map's big button: who comes next, above an arrow."""
    card = PictureCard(ui.m, rect, ui.m(_ARROW_HEIGHT))
    card.draw_window(canvas, theme.CREAM)
    draw_creature(canvas, creature, ui.m.inset(card.window, 14))
    drawing.stamp(canvas, drawing.icon("next", card.footer.height, theme.PAPER), card.footer.center)


def paint_next(ui: Ui, creature: DressedCreature, canvas: Canvas, rect: Rect) -> None:
    """The face of the big button: who comes next, and an arrow."""
    inner = rect.inflate(-rect.height * 0.3, -rect.height * 0.24)
    arrow = drawing.icon("next", round(rect.height * 0.58), theme.PAPER)
    room = beside(inner, right=inner.right - arrow.width - ui.m(10))
    if image := creature_sprite.soon(creature, room.size, halo=True):
        drawing.stamp(canvas, image, room.center)
    drawing.stamp(canvas, arrow, (inner.right - arrow.width * 0.45, rect.centery))
