"""The meadow's screen: one field of creatures at a time, and a basket of berries."""

from __future__ import annotations

import math
from collections.abc import Iterator
from random import Random

import pygame
from pygame import Rect, Vector2

from game.content.road import all_steps, next_step
from game.engine.clock import linear
from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Command, Drag, Drop, Intent, Pixel, Tap
from game.engine.scripts import Script
from game.scenes.common.app import App
from game.scenes.common.page import speaker
from game.scenes.meadow.animal_view import AnimalView
from game.scenes.meadow.herd import THROW_SECONDS, Herd
from game.scenes.meadow.residents import found_key, residents
from game.scenes.meadow.scenery import Field, field_for, meadow_picture
from game.scenes.puzzle.map_puzzle import step_screen
from game.scenes.puzzle.sprites import creature_sprite
from game.scenes.puzzle.target import Target
from game.storage.discoveries import Discoveries
from game.storage.road_progress import RoadProgress
from game.ui import drawing, theme
from game.ui.places.painting import prop
from game.ui.screen import Screen
from game.ui.text import outlined
from game.ui.tiles import tile_art
from game.ui.widgets.basic import Painting, Widget
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.confetti import Confetti
from game.ui.widgets.guiding_hand import point_at_button
from game.ui.widgets.standard_buttons import back_button
from game.ui.widgets.stepper import Stepper

MOST_IN_A_FIELD = 6
_BERRY_SIZE = 84
_FULL_FIELD_AREA = 1620 * 500  # at 1080p


class MeadowScreen(Screen):
    first_focus = "berries"

    def __init__(self, app: App) -> None:
        super().__init__(app.ui)
        self.app = app
        self.page = 0
        self.herd = Herd(Random(app.seed()), app.ui.audio.play)
        self._discoveries = Discoveries(app.saves, app.family.current())
        self._residents = residents(app, self._discoveries)
        progress = RoadProgress(app.saves, self._discoveries.player)
        self._first_step = next_step(progress) or all_steps()[0]
        self._views: list[AnimalView] = []
        self._confetti = Confetti(app.ui)
        self._background: pygame.Surface | None = None
        self._berry_in_hand: Pixel | None = None
        self._has_fed = False

    @property
    def pages(self) -> int:
        return max(1, math.ceil(len(self._residents) / MOST_IN_A_FIELD))

    @property
    def field(self) -> Field:
        return field_for(self.ui.m.window.size)

    def enter(self) -> None:
        self._turn_to(0)
        self.ui.speak(self._introduction)

    def leave(self) -> None:
        super().leave()
        self.ui.audio.stop_speaking()

    def handle(self, intent: Intent) -> None:
        self.herd.stir()
        super().handle(intent)

    def on_intent(self, intent: Intent) -> None:
        if isinstance(intent, Drag) and self._basket.collidepoint(intent.start) and self._views:
            self._berry_in_hand = intent.at
        elif isinstance(intent, Drop) and self._berry_in_hand:
            self._drop_berry(intent.at)
        elif isinstance(intent, Tap):
            self.herd.call_to(self.field.place(intent.at))
        else:
            super().on_intent(intent)

    def update(self, dt: float) -> None:
        herd, clock = self.herd, self.ui.clock
        before = herd.moving, [animal.asleep for animal in herd.animals]
        herd.still = clock.reduced_motion
        herd.update(dt)
        if herd.moving or before != (herd.moving, [animal.asleep for animal in herd.animals]):
            clock.wake()
        if self._views != (in_order := sorted(self._views, key=_depth)):
            self._views = in_order
            self.refresh()
        if self._berry_in_hand and not self.ui.input.pointer_down:
            self._berry_in_hand = None
            clock.wake()
        super().update(dt)

    def next_step(self) -> Pixel | None:
        if not self._residents:
            return point_at_button(self._invitation.move(self._invitation.width // 2, 0))
        return None if self._has_fed else point_at_button(self._basket)

    def build(self) -> Iterator[Widget]:
        m = self.ui.m
        yield Painting(m.window, self._paint_scenery)
        for view in self._views:
            view.zoom = self._zoom
            yield view
        if self._residents:
            yield Button(
                "berries",
                self._basket,
                self._throw_berry,
                paint=self._paint_basket,
                shortcut=Command.CONFIRM,
                sound="swish",
            )
        else:
            yield Button(
                "build",
                self._invitation,
                self._go_to_puzzle,
                paint=self._paint_invitation,
                tone=Tone.GO,
                shortcut=Command.CONFIRM,
            )
        yield Painting(m.window, self._paint_berries_and_signs)
        yield self._confetti
        yield from self._header()

    def _header(self) -> Iterator[Widget]:
        m = self.ui.m
        back, speak = m.row([theme.BUTTON] * 2, theme.BUTTON, topleft=m.area.topleft)
        yield back_button(back, self.app.stack.pop)
        yield speaker(self, speak, self._introduction)
        if self.pages > 1:
            before, number, after = m.row(
                [96, 160, 96], theme.BUTTON, bottomright=m.area.bottomright
            )
            text = outlined(
                f"{self.page + 1}/{self.pages}", m(theme.HEADING), theme.PAPER, theme.INK
            )
            yield Painting(number, lambda canvas, rect: drawing.stamp(canvas, text, rect.center))
            pages = Stepper(self.page, range(self.pages), self._turn_to, wraps=True, sound="swish")
            yield pages.previous(before, icon="arrow-left")
            yield pages.next(after, icon="arrow-right")

    @property
    def _introduction(self) -> str:
        return "say.meadow.welcome" if self._residents else "say.meadow.empty"

    @property
    def _basket(self) -> Rect:
        m = self.ui.m
        return m.box(theme.BIG_BUTTON, bottomleft=m.area.bottomleft)

    @property
    def _invitation(self) -> Rect:
        return self.ui.m.box(700, 280, center=self.ui.m.window.center)

    @property
    def _zoom(self) -> float:
        """Creatures grow with the room that each one has."""
        rect, count = self.field.rect, math.ceil(len(self._residents) / self.pages)
        room = rect.width * rect.height / self.ui.m.scale**2 / _FULL_FIELD_AREA
        largest = min(1.5, rect.width / self.ui.m(900))
        return float(min(largest, (room * MOST_IN_A_FIELD / max(1, count)) ** 0.3 * 1.4))

    def _turn_to(self, page: int) -> None:
        self.page = page
        self.herd = Herd(Random(self.app.seed()), self.ui.audio.play)
        self._views = []
        self.scripts.start("arrive", self._let_in())

    def _let_in(self) -> Script:
        """Read one creature a step, since a large one takes a while."""
        hatchling, egg = self._discoveries.take_hatchling(), None
        while key := next((key for key in self._on_this_page() if not self.find(key)), None):
            if resident := self._residents[key]():
                view = AnimalView(self.ui, self.herd, self.herd.add(key, resident))
                self._views.append(view)
                if hatchling and key == found_key(hatchling):
                    egg, view.animal.in_egg = view, True
                    view.animal.at = Vector2(0.3, 0.7)
                    view.hatching.jump(-1)
            else:
                del self._residents[key]
                self.page = min(self.page, self.pages - 1)
            self.refresh()
            yield 0.0
        if egg:
            yield from self._hatch(egg)

    def _on_this_page(self) -> list[str]:
        """The fields are about equally full."""
        size = math.ceil(len(self._residents) / self.pages)
        keys = list(self._residents)[self.page * size :][:size]
        return keys if len(self._views) < MOST_IN_A_FIELD else []

    def _hatch(self, view: AnimalView) -> Script:
        yield view.ready
        view.hatching.to(0, 1.5, linear)
        for _ in range(3):
            self.ui.audio.play("tick")
            yield 0.5
        view.hatching.to(1, 0.9, linear)
        view.animal.in_egg = False
        self.ui.audio.play("close")
        self._confetti.burst(view.rect.center)
        yield 0.5
        self.herd.pet(view.animal)

    def _throw_berry(self) -> None:
        """With keys or a pad, it is for the creature in focus."""
        focused = self.find(self.focus) if self.ui.input.uses_focus else None
        self._has_fed = True
        self.herd.throw_berry(focused.animal if isinstance(focused, AnimalView) else None)

    def _drop_berry(self, at: Pixel) -> None:
        """One that is dropped on a creature is for that one."""
        self._has_fed = True
        under = next((view.animal for view in reversed(self._views) if view.hit(at)), None)
        place = self.field.place(at)
        self.herd.drop_berry(Vector2(place.x, under.at.y) if under else place, under)

    def _go_to_puzzle(self) -> None:
        self.app.stack.replace(step_screen(self.app, self._discoveries.player, self._first_step))

    def _paint_scenery(self, canvas: Canvas, rect: Rect) -> None:
        picture = meadow_picture.soon(self.field, plain=self.ui.high_contrast)
        self._background = picture or self._background
        if self._background and self._background.size == rect.size:
            canvas.blit(self._background)
        else:
            canvas.fill(theme.MEADOW.far_grass)
            canvas.fill(theme.MEADOW.sky, rect.move_to(height=self.field.horizon))

    def _paint_berries_and_signs(self, canvas: Canvas, rect: Rect) -> None:
        m = self.ui.m
        image = prop("strawberry", m(_BERRY_SIZE), theme.GREEN)
        for berry in self.herd.berries:
            way = 0 if self.ui.clock.reduced_motion else berry.flight / THROW_SECONDS
            x, y = Vector2(self.field.pixel(berry.at)).lerp(self._basket.center, way)
            bites = math.ceil(berry.left * 3) / 3
            canvas.draw(image, (x, y - m(30 + 900 * way * (1 - way))), scale=0.4 + 0.6 * bites)
        for view in self._views:
            view.draw_signs(canvas)
        if self._berry_in_hand:
            drawing.stamp(canvas, image, self._berry_in_hand)

    def _paint_basket(self, canvas: Canvas, rect: Rect) -> None:
        image = prop("strawberry", round(rect.height * 0.52), theme.GREEN)
        for across, down in ((-0.18, -0.1), (0.18, -0.1), (0, 0.13)):
            at = rect.centerx + across * rect.width, rect.centery + down * rect.height
            drawing.stamp(canvas, image, at)

    def _paint_invitation(self, canvas: Canvas, rect: Rect) -> None:
        """Tiles, an arrow, and the creature that they make."""
        m = self.ui.m
        for turn, (x, y) in enumerate(((-267, 40), (-173, 40), (-220, -41))):
            at = rect.centerx + m(x), rect.centery + m(y)
            drawing.stamp(canvas, tile_art.loose(m(54), turn * 120), at)
        arrow = drawing.icon("next", m(110), theme.PAPER)
        drawing.stamp(canvas, arrow, rect.move(-m(50), 0).center)
        dressed = Target.of_step(self._first_step).dressed
        if image := creature_sprite.soon(dressed, (m(280), m(220)), halo=True):
            drawing.stamp(canvas, image, rect.move(m(170), 0).center)


def _depth(view: AnimalView) -> tuple[bool, float]:
    return view.animal.carried, view.animal.at.y
