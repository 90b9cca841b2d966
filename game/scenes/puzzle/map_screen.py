"""The map of Palagonia, on which a child picks a creature."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

import pygame
from pygame import Rect

from game.content.creatures import creatures
from game.engine.clock import Tween
from game.engine.graphics.canvas import Canvas
from game.scenes import modes
from game.scenes.common.app import App
from game.scenes.common.page import speaker
from game.scenes.puzzle.map_creature import MapCreature
from game.scenes.puzzle.map_puzzle import FIRST, Visit, suggested
from game.scenes.puzzle.map_scenery import Land, painted
from game.scenes.puzzle.player_picker import Children, paint_face, playing, tally
from game.storage.puzzle_progress import Profiles
from game.ui import drawing, theme
from game.ui.layout import beside, between
from game.ui.screen import Screen
from game.ui.text import outlined
from game.ui.widgets.basic import Label, Painting, Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.standard_buttons import back_button

_INTRODUCTION = "say.mode.puzzle"
# The hand points out the next creature until a child has this many medals.
_POINTED_OUT = 3


class Palagonia(Screen):
    """A child who is new goes straight on to the snail."""

    def __init__(self, app: App) -> None:
        super().__init__(app.ui)
        self.app = app
        self.profiles = Profiles(app.saves)
        self.profile = playing(self.profiles)
        self._begun: set[str] = set()
        self._introduced = False
        self._land: pygame.Surface | None = None
        self._awaited = False
        self._mist = Tween(app.ui.clock)  # it lifts from a land that took a while to draw

    def enter(self) -> None:
        if self.profile.welcomed:
            self.resume()
        else:
            painted.soon(Land(self.ui.m))  # so that it is ready when the snail is
            self._visit(FIRST)

    def resume(self) -> None:
        super().resume()
        self.profile = playing(self.profiles)
        self._begun = self.profile.begun()
        self.focus = self._next_up or self.focus
        if not self._introduced:
            self._introduced = True
            self.ui.speak(_INTRODUCTION)

    def leave(self) -> None:
        super().leave()
        self.ui.audio.stop_speaking()

    @property
    def _next_up(self) -> str | None:
        """What is half built comes before what is new."""
        begun = (found.key for found in creatures() if found.key in self._begun)
        return next(begun, None) or suggested(self.profile)

    def banner_area(self) -> Rect:
        return between(self.ui.m.area, Land(self.ui.m).horizon)

    def build(self) -> Iterator[Widget]:
        m, land = self.ui.m, Land(self.ui.m)
        yield Painting(m.window, partial(self._paint_land, land))
        medals, next_up = self.profile.medals, self._next_up
        dwellers = {
            found.key: MapCreature(
                found.key,
                land.plot(found.key),
                partial(self._visit, found.key),
                beckons=found.key == next_up,
                tip=self.words(f"say.creature.{found.key}"),
                creature=found,
                prize=medals.get(found.key),
                begun=found.key in self._begun,
            )
            for found in creatures()
        }
        yield from dwellers.values()
        if next_up and len(medals) < _POINTED_OUT:
            yield Painting(m.window, lambda canvas, _: dwellers[next_up].point_out(self.ui, canvas))
        yield from self._header()

    def _header(self) -> Iterator[Widget]:
        m, app = self.ui.m, self.app
        back, speak = m.row([theme.BUTTON] * 2, theme.BUTTON, topleft=m.area.topleft)
        discover, child = m.row([theme.BUTTON, 250], theme.BUTTON, topright=m.area.topright)
        yield back_button(back, app.stack.pop)
        yield speaker(self, speak, _INTRODUCTION)
        yield Button(
            "discover",
            discover,
            partial(modes.start, app, "discover"),
            paint=self._paint_sparkle,
            tip=self.words("puzzle.discover"),
        )
        yield Button(
            "children",
            child,
            lambda: app.stack.push(Children(app, self.profiles)),
            paint=self._paint_child,
            tip=self.words("say.puzzle.who"),
        )
        title = outlined(self.words("puzzle.land"), m(theme.TITLE), theme.PAPER, theme.INK)
        place = title.get_rect(midleft=(speak.right + m(28), speak.centery))
        if place.right < min(discover.left, m.window.centerx * (2 if m.portrait else 0.9)):
            yield Painting(place, lambda canvas, rect: drawing.stamp(canvas, title, rect.center))

    def _paint_land(self, land: Land, canvas: Canvas, rect: Rect) -> None:
        # It is held here, because a long puzzle would push it out of the cache.
        if not self._land or self._land.size != land.size:
            self._land = painted.soon(land)
            self._mist.jump(self._awaited or not self._land).to(not self._land, theme.EASY)
            self._awaited = not self._land
        if mist := self._mist.value:
            canvas.fill(theme.SKY)
        if self._land:
            canvas.blit(self._land, alpha=1 - mist)

    def _paint_sparkle(self, canvas: Canvas, rect: Rect) -> None:
        drawing.stamp(
            canvas, drawing.icon("sparkle", rect.height * 3 // 5, theme.PURPLE), rect.center
        )

    def _paint_child(self, canvas: Canvas, rect: Rect) -> None:
        face = self.ui.m.inset(Rect(rect.topleft, (rect.height,) * 2), 8)
        paint_face(self.profile.face, canvas, face)
        room = beside(rect, face.right, rect.right - self.ui.m(12))
        Label(room, tally(self.profile)).draw(self.ui, canvas)

    def _visit(self, key: str) -> None:
        self.app.stack.push(Visit(self.app, self.profile, key))
