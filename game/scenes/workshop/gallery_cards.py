"""The pictures on the gallery's cards."""

from __future__ import annotations

import zlib

import pygame
from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import Sprite
from game.engine.graphics.svg import rasterise
from game.invention import discover
from game.rules.creation import Creation
from game.scenes.workshop.appearance import each_dressed, title
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.creatures.outfits import dress
from game.ui.export.creature_picture import CreaturePicture
from game.ui.layout import Size
from game.ui.widgets.basic import Label
from game.ui.widgets.picture_card import PictureCard, pale

_CAPTION_HEIGHT = 66
_TINTS = (theme.TEAL, theme.PINK, theme.YELLOW, theme.BLUE, theme.ORANGE)
# The size and the seed of the creature on the Discover card.
_DISCOVER_SAMPLE = 24, 1


def paint_new(ui: Ui, canvas: Canvas, rect: Rect) -> None:
    area = _frame(ui, canvas, rect, ui.words("workshop.new"), theme.GREEN)
    if image := _new_picture.soon(min(area.height, area.width * 5 // 8)):
        drawing.stamp(canvas, image, area.center)
    _badge(canvas, area, "plus", theme.GREEN)


def paint_discover(ui: Ui, canvas: Canvas, rect: Rect) -> None:
    area = _frame(ui, canvas, rect, ui.words("workshop.discover"), theme.PURPLE)
    if image := _discover_picture.soon(area.size):
        drawing.stamp(canvas, image, area.center)
    _badge(canvas, area, "dice", theme.PURPLE)


def paint_creation(ui: Ui, creation: Creation | None, canvas: Canvas, rect: Rect) -> None:
    """A card stays empty until its creation has been read."""
    if creation is None:
        return
    name = title(ui.words, creation)
    tint = _TINTS[zlib.crc32(f"{name}{len(creation.board)}".encode()) % len(_TINTS)]
    area = _frame(ui, canvas, rect, name, tint)
    if found := thumbnail.soon(creation, area.size):
        image, crowned = found
        drawing.stamp(canvas, image, area.center)
        if crowned:
            _badge(canvas, area, "crown", theme.ORANGE)


def _frame(ui: Ui, canvas: Canvas, rect: Rect, caption: str, tint: str) -> Rect:
    """Paint a card's window and caption, and give the room in the window."""
    m = ui.m
    height = max(m(_CAPTION_HEIGHT), rect.height // 6)
    card = PictureCard(m, rect, height)
    card.draw_window(canvas, pale(tint))
    size = theme.TEXT if height == m(_CAPTION_HEIGHT) else theme.HEADING
    room = m.inset(card.footer, 18, 8)
    Label(room, caption, size, typed=True).draw(ui, canvas)
    return m.inset(card.window, 8, 4)


def _badge(canvas: Canvas, area: Rect, icon: str, colour: str) -> None:
    size = round(area.height * 0.3)
    at = area.left + size * 0.55, area.bottom - size * 0.6
    drawing.stamp(canvas, drawing.badge(icon, size, colour), at)


@Sprite
def thumbnail(creation: Creation, size: Size) -> tuple[pygame.Surface, bool]:
    """Its picture, and whether it holds a masterpiece."""
    picture = CreaturePicture(creation, each_dressed(creation))
    found = (figure for creature in picture.creatures for figure in creature.figures)
    return picture.render(picture.fitting(size)), any(map(creation.is_masterpiece, found))


@Sprite
def _new_picture(height: int) -> pygame.Surface:
    return rasterise(drawing.drawing("menu/workshop"), (0, 0, 160, 100), (height * 8 // 5, height))


@Sprite
def _discover_picture(size: Size) -> pygame.Surface:
    picture, outfit, _ = discover(*_DISCOVER_SAMPLE)
    dressed = dress(picture, outfit)
    return dressed.render(CreaturePicture(picture, [dressed]).fitting(size))[0]
