"""The pictures on the gallery's cards."""

from __future__ import annotations

import zlib

import pygame
from pygame import Rect

from game.bots.discover import discover
from game.engine.canvas import Canvas
from game.engine.sprites import Sprite
from game.engine.svg import rasterise
from game.rules.creation import Creation
from game.scenes.workshop.looks import each_dressed, title
from game.ui import art, theme
from game.ui.keepsake import Keepsake
from game.ui.kit import Kit
from game.ui.layout import Size, between
from game.ui.wardrobe import dress
from game.ui.widgets import Label

_CAPTION = 66
_TINTS = (theme.TEAL, theme.PINK, theme.YELLOW, theme.BLUE, theme.ORANGE)
# The size and the seed of the creature that stands for all that are yet to be discovered.
_MASCOT = 24, 1


def paint_new(kit: Kit, canvas: Canvas, rect: Rect) -> None:
    stage = _frame(kit, canvas, rect, kit.words("workshop.new"), theme.GREEN)
    if image := _easel.soon(min(stage.height, stage.width * 5 // 8)):
        art.stamp(canvas, image, stage.center)
    _badge(canvas, stage, "plus", theme.GREEN)


def paint_discover(kit: Kit, canvas: Canvas, rect: Rect) -> None:
    stage = _frame(kit, canvas, rect, kit.words("workshop.discover"), theme.PURPLE)
    if image := _mascot.soon(stage.size):
        art.stamp(canvas, image, stage.center)
    _badge(canvas, stage, "dice", theme.PURPLE)


def paint_creation(kit: Kit, creation: Creation | None, canvas: Canvas, rect: Rect) -> None:
    """A card stays empty until its creation has been read."""
    if creation is None:
        return
    name = title(kit.words, creation)
    tint = _TINTS[zlib.crc32(f"{name}{len(creation.board)}".encode()) % len(_TINTS)]
    stage = _frame(kit, canvas, rect, name, tint)
    if found := _thumbnail.soon(creation, stage.size):
        image, crowned = found
        art.stamp(canvas, image, stage.center)
        if crowned:
            _badge(canvas, stage, "crown", theme.ORANGE)


def _frame(kit: Kit, canvas: Canvas, rect: Rect, caption: str, tint: str) -> Rect:
    """Paint a card's window and caption, and give the room in the window."""
    m = kit.m
    height = max(m(_CAPTION), rect.height // 6)
    window = m.inset(between(rect, bottom=rect.bottom - height + m(12)), 12)
    art.panel(canvas, window, m(theme.CORNER - 12), art.mix(tint, theme.PAPER, 0.76))
    size = theme.TEXT if height == m(_CAPTION) else theme.HEADING
    room = m.inset(between(rect, window.bottom), 18, 8)
    Label(room, caption, size, typed=True).draw(kit, canvas)
    return m.inset(window, 8, 4)


def _badge(canvas: Canvas, stage: Rect, icon: str, colour: str) -> None:
    size = round(stage.height * 0.3)
    at = stage.left + size * 0.55, stage.top + size * 0.6
    art.stamp(canvas, art.badge(icon, size, colour), at)


@Sprite
def _thumbnail(creation: Creation, size: Size) -> tuple[pygame.Surface, bool]:
    """Its picture, and whether it holds a masterpiece."""
    keepsake = Keepsake(creation, each_dressed(creation))
    found = (figure for creature in keepsake.creatures for figure in creature.figures)
    return keepsake.render(keepsake.fitting(size)), any(map(creation.is_masterpiece, found))


@Sprite
def _easel(height: int) -> pygame.Surface:
    return rasterise(art.drawing("menu/workshop"), (0, 0, 160, 100), (height * 8 // 5, height))


@Sprite
def _mascot(size: Size) -> pygame.Surface:
    picture, outfit, _ = discover(*_MASCOT)
    dressed = dress(picture, outfit)
    return dressed.render(Keepsake(picture, [dressed]).fitting(size))[0]
