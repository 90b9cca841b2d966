"""The map of Palagonia, on which a child picks a creature."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

import pygame
from pygame import Rect

from game.content.creatures import creatures
from game.content.road import RoadStep, next_step
from game.engine.clock import Tween
from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Command
from game.scenes import modes
from game.scenes.common.app import App
from game.scenes.common.page import speaker
from game.scenes.common.paper import print_button
from game.scenes.family.heads import paint_face
from game.scenes.family.player_list import PlayerList
from game.scenes.puzzle.map_celebration import celebrate_if_due
from game.scenes.puzzle.map_creature import MapCreature
from game.scenes.puzzle.map_extras import MapExtras
from game.scenes.puzzle.map_puzzle import MapPuzzle, step_screen
from game.scenes.puzzle.map_scenery import MapScenery, scenery_sprite
from game.scenes.puzzle.map_trail import MapTrail
from game.scenes.puzzle.picture_card import paint_next_card
from game.scenes.puzzle.road_screen import RoadScreen
from game.scenes.puzzle.target import Target
from game.storage.road_progress import RoadProgress
from game.ui import drawing, theme
from game.ui.layout import beside, between
from game.ui.screen import Screen
from game.ui.text import outlined
from game.ui.widgets.basic import Label, Painting, Panel, Widget
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.guiding_hand import draw_tapping
from game.ui.widgets.standard_buttons import back_button

_INTRODUCTION = "say.mode.puzzle"
# The hand points out the big button until a child has done this many steps.
_GUIDED_STEP_COUNT = 3


class MapScreen(Screen):
    """A child who is new goes straight on to the first lesson."""

    def __init__(self, app: App) -> None:
        super().__init__(app.ui)
        self.app = app
        self.profiles = app.family
        self.profile = self.profiles.current()
        self._road = RoadProgress(app.saves, self.profile)
        self._begun: set[str] = set()
        self._extras: MapExtras | None = None
        self._introduced = False
        self._background: pygame.Surface | None = None
        self._was_loading = False
        self._fade = Tween(app.ui.clock)  # scenery that was not ready at once fades in

    def enter(self) -> None:
        step = next_step(self._road)
        if self.profile.welcomed or not step:
            self.resume()
        else:
            self._open_step(step)

    def resume(self) -> None:
        super().resume()
        self.profile = self.profiles.current()
        self._begun = self.profile.begun()
        self._road = RoadProgress(self.app.saves, self.profile)
        self.focus = "next-step" if next_step(self._road) else self.focus
        if not self._introduced:
            self._introduced = True
            self.ui.speak(_INTRODUCTION)
        self._extras = MapExtras(self.app, self.profile)
        celebrate_if_due(self.app, self.profile)

    def leave(self) -> None:
        super().leave()
        self.ui.audio.stop_speaking()

    @property
    def _next_creature(self) -> str | None:
        """The one on the green card, unless it has been built before."""
        step = next_step(self._road)
        return step.key if step and step.key not in self.profile.medals else None

    def banner_area(self) -> Rect:
        return between(self.ui.m.area, MapScenery(self.ui.m).horizon)

    def build(self) -> Iterator[Widget]:
        m, land = self.ui.m, MapScenery(self.ui.m)
        yield Painting(m.window, partial(self._paint_scenery, land))
        yield MapTrail(land, self._road)
        yield from self._next_step_card(land.next_step)  # first, so that its picture is made first
        medals, next_creature = self.profile.medals, self._next_creature
        buttons = {
            found.key: MapCreature(
                found.key,
                land.plot(found.key),
                partial(self._open_puzzle, found.key),
                beckons=found.key == next_creature,
                tip=found.name(self.words.language),
                creature=found,
                medal=medals.get(found.key),
                begun=found.key in self._begun,
            )
            for found in creatures()
        }
        yield from buttons.values()
        yield from self._extras.widgets(land) if self._extras else ()
        yield from self._header()
        yield from self._dock(land.dock)

    def _next_step_card(self, rect: Rect) -> Iterator[Widget]:
        m, step = self.ui.m, next_step(self._road)
        if not step:
            return
        yield Button(
            "next-step",
            rect,
            partial(self._open_step, step),
            paint=partial(paint_next_card, self.ui, Target.of_step(step).dressed),
            tone=Tone.GO,
            beckons=True,
            shortcut=Command.CONFIRM,
            sound="confirm",
        )
        if len(self._road.done) < _GUIDED_STEP_COUNT:
            at = rect.move(-m(70), -m(116)).bottomright
            yield Painting(m.window, lambda canvas, _: draw_tapping(self.ui, canvas, at))

    def _dock(self, room: Rect) -> Iterator[Widget]:
        """What a child does not need at first: the whole road, Discover, and printing."""
        m, app, small = self.ui.m, self.app, theme.SMALL_BUTTON
        road = self._open_road
        buttons = [Button("road", room, road, icon="road", tip=self.words("puzzle.road"))]
        if self.profile.medals:
            discover, tip = partial(modes.start, app, "discover"), self.words("puzzle.discover")
            buttons.append(Button("discover", room, discover, paint=self._paint_sparkle, tip=tip))
        buttons += print_button(app, room)
        rects = m.row([small] * len(buttons), small, center=room.center)
        yield Panel(m.inset(rects[0].union(rects[-1]), -24, -14))
        for button, rect in zip(buttons, rects, strict=True):
            button.rect = rect
            yield button

    def _header(self) -> Iterator[Widget]:
        m, app = self.ui.m, self.app
        back, speak = m.row([theme.BUTTON] * 2, theme.BUTTON, topleft=m.area.topleft)
        child = m.box(250, theme.BUTTON, topright=m.area.topright)
        yield back_button(back, app.stack.pop)
        yield speaker(self, speak, _INTRODUCTION)
        yield Button(
            "children",
            child,
            lambda: app.stack.push(PlayerList(app)),
            paint=self._paint_profile,
            tip=self.words("say.puzzle.who"),
        )
        title = outlined(self.words("puzzle.land"), m(theme.TITLE), theme.PAPER, theme.INK)
        place = title.get_rect(midleft=(speak.right + m(28), speak.centery))
        if place.right < child.left:
            yield Painting(place, lambda canvas, rect: drawing.stamp(canvas, title, rect.center))

    def _paint_scenery(self, land: MapScenery, canvas: Canvas, rect: Rect) -> None:
        # It is held here, because a long puzzle would push it out of the cache.
        if not self._background or self._background.size != land.size:
            self._background = scenery_sprite.soon(land)
            self._fade.jump(self._was_loading or not self._background).to(
                not self._background, theme.SLOW_SECONDS
            )
            self._was_loading = not (self._background or canvas.hidden)
        if fade := self._fade.value:
            canvas.fill(theme.MAP_SKY_TOP)
        if self._background:
            canvas.blit(self._background, alpha=1 - fade)

    def _paint_sparkle(self, canvas: Canvas, rect: Rect) -> None:
        drawing.stamp(
            canvas, drawing.icon("sparkle", rect.height * 3 // 5, theme.PURPLE), rect.center
        )

    def _paint_profile(self, canvas: Canvas, rect: Rect) -> None:
        face = self.ui.m.inset(Rect(rect.topleft, (rect.height,) * 2), 8)
        paint_face(self.profile.face, canvas, face)
        room = beside(rect, face.right, rect.right - self.ui.m(12))
        solved = sum(found.key in self.profile.medals for found in creatures())
        Label(room, f"{solved}/{len(creatures())}").draw(self.ui, canvas)

    def _open_puzzle(self, key: str) -> None:
        step = next_step(self._road)
        on_the_road = step if step and step.goal and step.key == key else None
        self._open(MapPuzzle(self.app, self.profile, key, on_the_road))

    def _open_road(self) -> None:
        self._open(RoadScreen(self.app, self.profile))

    def _open_step(self, step: RoadStep) -> None:
        self._open(step_screen(self.app, self.profile, step))

    def _open(self, screen: Screen) -> None:
        if not self.profile.welcomed:
            self.profile.welcomed = True
            self.profile.save()
        self.app.stack.push(screen)
