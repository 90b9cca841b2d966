"""A creature in the meadow: how it is drawn, and how it is petted and carried."""

from __future__ import annotations

import math
import zlib

import pygame
from pygame import Rect, Vector2

from game.engine.clock import Tween, overshoot
from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import Sprite
from game.engine.graphics.svg import rasterise
from game.engine.input.intents import Command, Drag, Drop, Intent, Pixel, Press, Step, Tap
from game.scenes.meadow.herd import (
    JOY_SECONDS,
    POND_RADII,
    SWIMMING_SHARE,
    Animal,
    Herd,
    within_field,
)
from game.scenes.meadow.scenery import Field, field_for
from game.scenes.puzzle.egg import draw_egg
from game.scenes.puzzle.sprites import creature_sprite
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.creatures.portraits import Mood
from game.ui.text import fit_text, outlined, render_text
from game.ui.widgets.basic import Widget
from game.ui.widgets.character_art import mood_sign

_SUNK_SHARE = 0.26
_BLINK_PERIOD_SECONDS, _BLINK_SECONDS = 4.3, 0.14
_CARRY_STEP, _CARRY_HEIGHT = 90, 44
_SIDES = 200, 300  # the least and the most, in a full field at 1080p
# Its size at the back of the field, and what each of the rows towards the front adds.
_FAR_SIZE, _GROWTH_A_ROW, _ROWS = 0.82, 0.05, 6


class AnimalView(Widget):
    """It lasts as long as its field is shown. `zoom` is larger in a field with few creatures."""

    def __init__(self, ui: Ui, herd: Herd, animal: Animal) -> None:
        self.name = animal.key
        self.animal = animal
        self.zoom = 1.0
        self.hatching = Tween(ui.clock, 1)  # the egg rocks up to 0, and is gone at 1
        self._ui = ui
        self._herd = herd
        self._phase = zlib.crc32(animal.key.encode()) % 430 / 100
        self._pictures: dict[bool, pygame.Surface] = {}  # by whether the eyes are shut
        self._grown = Tween(ui.clock)
        self._lift = Tween(ui.clock)
        self._grip = Vector2()
        self._row = round(animal.at.y * _ROWS)
        self._focused = self._dragged = False
        dressed = animal.resident.dressed
        eyes = [eye.x for eye in dressed.costume.eyes[:2]] or [dressed.bounds.left]
        self._drawn_heading_left = sum(eyes) / len(eyes) <= dressed.bounds.centre[0]

    @property
    def field(self) -> Field:
        return field_for(self._ui.m.window.size)

    @property
    def side(self) -> int:
        bounds = self.animal.resident.dressed.bounds
        side = min(_SIDES[1], _SIDES[0] + 7 * max(bounds.width, bounds.height))
        side = self._ui.m(side * self.zoom * (_FAR_SIZE + _GROWTH_A_ROW * self._row))
        to_shore = self.field.rect.width * POND_RADII.x * (1 - SWIMMING_SHARE)
        return min(side, round(to_shore * 1.8)) if self.animal.resident.swims else side

    @property
    def rect(self) -> Rect:  # type: ignore[override]
        image, least = self._pictures.get(False), self._ui.m(theme.BUTTON)
        width, height = image.size if image else (self.side, self.side)
        x, y = self.field.pixel(self.animal.at)
        rect = Rect(0, 0, max(width, least), max(height, least))
        return rect.move_to(midbottom=(round(x), round(y))).clamp(self._ui.m.window)

    def ready(self) -> bool:
        """Whether the thread has drawn it."""
        return self._picture() is not None

    def handle(self, ui: Ui, intent: Intent) -> bool:
        animal, herd, field = self.animal, self._herd, self.field
        if animal.in_egg:
            return False
        if isinstance(intent, Press):
            self._grip = animal.at - field.place(intent.at)
        elif isinstance(intent, Drag):
            if not self._dragged:
                self._dragged = True
                herd.lift(animal)
            animal.at = within_field(field.place(intent.at) + self._grip)
        elif isinstance(intent, Tap):
            herd.pet(animal)
        elif animal.carried and isinstance(intent, Step):
            by = Vector2(intent.dx, intent.dy) * ui.m(_CARRY_STEP)
            animal.at = within_field(animal.at + by.elementwise() / Vector2(field.rect.size))
            animal.heads_left = intent.dx < 0 if intent.dx else animal.heads_left
        elif animal.carried and (
            isinstance(intent, Drop) or intent in (Command.SELECT, Command.TAKE_BACK)
        ):
            self._put_down()
        elif intent is Command.SELECT:
            herd.lift(animal)
        else:
            return False
        return True

    def set_highlight(self, ui: Ui, *, focused: bool, pressed: bool) -> None:
        """It is put down when the hand or the focus has gone."""
        self._focused = focused
        held = pressed if self._dragged else focused and ui.input.uses_focus
        if self.animal.carried and not held:
            self._put_down()
        self._grown.to(not self.animal.in_egg, theme.GLIDE_SECONDS, overshoot)
        self._lift.to(self.animal.carried, theme.FAST_SECONDS)

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        animal, m = self.animal, ui.m
        if not animal.carried:  # each size is a new picture
            self._row = round(animal.at.y * _ROWS)
        image = self._picture()
        if not image:
            return
        x, y = self.rect.midbottom
        afloat = animal.swimming
        if afloat:
            image = _wading(image)
        marked = self._focused and ui.input.uses_focus
        ground = _ground_mark(round(image.width * 0.95), ripple=afloat, focus=marked)
        drawing.stamp(canvas, ground, (x, y - m(8 if afloat else 16)))
        body = image.get_rect(midbottom=(x, y - round(self._height() * m.scale)))
        body.y += round(image.height * _SUNK_SHARE * 0.8) * afloat
        grown = self._grown
        if grown.done and grown.target:
            lean = round(self._lean() * m.scale * 2) / 2
            canvas.shear(image, body.topleft, [lean, 0], image.height)
        else:
            size = max(0, grown.value)
            canvas.draw(image, (x, y - image.height * size / 2), scale=size)
        if (hatching := self.hatching.value) < 1:
            side = self.side
            draw_egg(canvas, Rect(x - side // 2, y - side, side, side), hatching)

    def draw_signs(self, canvas: Canvas) -> None:
        """Its name, its hearts or its snore, which no other creature covers."""
        animal, m, body = self.animal, self._ui.m, self.rect
        if animal.asleep:
            x, y = body.centerx + body.width * 0.3, body.top + body.height * 0.25 * animal.swimming
            for step, size in enumerate((theme.SMALL_TEXT, theme.HEADING)):
                snore = outlined("z", m(size), theme.PAPER, theme.INK)
                drawing.stamp(canvas, snore, (x + m(28 * step), y - m(30 * step)))
        if animal.joy:
            gone = 1 - animal.joy / JOY_SECONDS
            rise = 0.5 if self._ui.clock.reduced_motion else gone
            sign = mood_sign(Mood.HAPPY, m(64)) if animal.fed else _note(m(56))
            for across in (-1, 0, 1) if animal.fed else (-1 if animal.heads_left else 1,):
                at = body.centerx + across * m(40 + 40 * rise), body.top - m(20 + 70 * rise)
                drawing.stamp(canvas, sign, at, min(1, 3 * (1 - gone)))
        if animal.resident.name and not animal.in_egg and (self._focused or animal.joy):
            self._draw_name(canvas, body.midbottom)

    def _draw_name(self, canvas: Canvas, at: Pixel) -> None:
        m = self._ui.m
        size = m(theme.SMALL_TEXT)
        text = fit_text(self.animal.resident.name, (m(380), m(44)), size, size)
        image = render_text(text, theme.INK)
        plate = m.inset(image.get_rect(center=(at[0], at[1] + m(20))), -18, -5).clamp(m.window)
        drawing.panel(canvas, plate, plate.height, theme.PAPER, theme.INK, m(3))
        drawing.stamp(canvas, image, plate.center)

    def _put_down(self) -> None:
        self._dragged = False
        self._herd.put_down(self.animal)

    def _picture(self) -> pygame.Surface | None:
        """The last ones are held here, so that nobody vanishes while the thread draws."""
        animal, clock, size = self.animal, self._ui.clock, (self.side, self.side)
        for shut in (False, True):
            if image := creature_sprite.soon(animal.resident.dressed, size, shut=shut):
                self._pictures[shut] = image
        blinks = (clock.now + self._phase) % _BLINK_PERIOD_SECONDS < _BLINK_SECONDS
        shut = animal.asleep or animal.eating or (blinks and not clock.reduced_motion)
        image = self._pictures.get(shut) or self._pictures.get(False)
        return image and (
            image if animal.heads_left == self._drawn_heading_left else _mirrored(image)
        )

    def _height(self) -> float:
        """How far above the ground it is, at 1080p."""
        animal, clock = self.animal, self._ui.clock
        height = self._lift.value * _CARRY_HEIGHT
        if clock.reduced_motion or animal.asleep:
            return height
        joy = animal.joy / JOY_SECONDS
        height += 46 * joy * abs(math.sin(joy * 3 * math.pi))
        if animal.swimming:
            return height + 4 * math.sin((clock.now + self._phase) * 2.2)
        return height + 11 * abs(math.sin(animal.walked * 6))

    def _lean(self) -> float:
        animal, clock = self.animal, self._ui.clock
        if clock.reduced_motion or animal.asleep:
            return 0
        if animal.eating:
            return (-1 if animal.heads_left else 1) * (16 + 12 * math.sin(clock.now * 20))
        if animal.carried:
            return 14 * math.sin(clock.now * 9)
        return 9 * math.sin(animal.walked * 6) + 3 * math.sin((clock.now + self._phase) * 2)


@Sprite
def _mirrored(image: pygame.Surface) -> pygame.Surface:
    return pygame.transform.flip(image, True, False)


@Sprite
def _wading(image: pygame.Surface) -> pygame.Surface:
    """What is under water shows only faintly."""
    sunk, wet = round(image.height * _SUNK_SHARE), image.copy()
    below = Rect(0, image.height - sunk, image.width, sunk)
    wet.fill(theme.MEADOW.under_water, below, pygame.BLEND_RGBA_MULT)
    return wet


@Sprite
def _ground_mark(width: int, *, ripple: bool, focus: bool) -> pygame.Surface:
    """A shadow, or rings on the water. The focus is a ring round either."""
    markup = "".join(
        f'<ellipse cx="3" rx="{across}" ry="{across / 5}" fill="{theme.INK}" opacity=".11"/>'
        for across in (52, 45, 36)
    )
    if ripple:
        markup = (
            f'<g fill="none" stroke="{theme.PAPER}"><ellipse rx="46" ry="6" stroke-width="2" '
            'opacity=".8"/><ellipse rx="54" ry="10" stroke-width="1.4" opacity=".45"/></g>'
        )
    for colour, thick in ((theme.PAPER, 9), (theme.PURPLE, 5)) if focus else ():
        markup += f'<ellipse rx="58" ry="14" fill="none" stroke="{colour}" stroke-width="{thick}"/>'
    return rasterise(markup, (-65, -20, 130, 40), (round(width * 1.3), round(width * 0.4)))


def _note(size: int) -> pygame.Surface:
    return drawing.badge("music", size, theme.PURPLE)
