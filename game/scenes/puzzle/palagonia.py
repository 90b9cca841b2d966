"""The map of Palagonia, on which a child picks a creature."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

import pygame
from pygame import Rect

from game.engine.canvas import Canvas
from game.engine.clock import Tween
from game.engine.intents import Command
from game.scenes import modes
from game.scenes.app import App
from game.scenes.page import speaker
from game.scenes.puzzle.children import Children, paint_face, playing, tally
from game.scenes.puzzle.dweller import Dweller
from game.scenes.puzzle.land import Land, painted
from game.scenes.puzzle.visit import FIRST, Visit, suggested
from game.storage.creatures import creatures
from game.storage.progress import Profiles
from game.ui import art, theme
from game.ui.buttons import Button
from game.ui.layout import beside, between
from game.ui.screen import Screen
from game.ui.text import outlined
from game.ui.widgets import Label, Painting, Widget

_INTRODUCTION = "say.mode.puzzle"
# The hand points out the next creature until a child has this many medals.
_POINTED_OUT = 3


class Palagonia(Screen):
    """A child who is new goes straight on to the snail."""

    def __init__(self, app: App) -> None:
        super().__init__(app.kit)
        self.app = app
        self.profiles = Profiles(app.shelf)
        self.profile = playing(self.profiles)
        self._begun: set[str] = set()
        self._introduced = False
        self._land: pygame.Surface | None = None
        self._awaited = False
        self._mist = Tween(app.kit.clock)  # it lifts from a land that took a while to draw

    def enter(self) -> None:
        if self.profile.welcomed:
            self.resume()
        else:
            painted.soon(Land(self.kit.m))  # so that it is ready when the snail is
            self._visit(FIRST)

    def resume(self) -> None:
        super().resume()
        self.profile = playing(self.profiles)
        self._begun = self.profile.begun()
        self.focus = self._next_up or self.focus
        if not self._introduced:
            self._introduced = True
            self.kit.speak(_INTRODUCTION)

    def leave(self) -> None:
        super().leave()
        self.kit.audio.stop_speaking()

    @property
    def _next_up(self) -> str | None:
        """What is half built comes before what is new."""
        begun = (found.key for found in creatures() if found.key in self._begun)
        return next(begun, None) or suggested(self.profile)

    def banner_area(self) -> Rect:
        return between(self.kit.m.area, Land(self.kit.m).horizon)

    def build(self) -> Iterator[Widget]:
        m, land = self.kit.m, Land(self.kit.m)
        yield Painting(m.window, partial(self._paint_land, land))
        medals, next_up = self.profile.medals, self._next_up
        dwellers = {
            found.key: Dweller(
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
            yield Painting(
                m.window, lambda canvas, _: dwellers[next_up].point_out(self.kit, canvas)
            )
        yield from self._header()

    def _header(self) -> Iterator[Widget]:
        m, app = self.kit.m, self.app
        back, speak = m.row([theme.BUTTON] * 2, theme.BUTTON, topleft=m.area.topleft)
        discover, child = m.row([theme.BUTTON, 250], theme.BUTTON, topright=m.area.topright)
        yield Button("back", back, app.stack.pop, icon="back", shortcut=Command.BACK, sound="back")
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
            yield Painting(place, lambda canvas, rect: art.stamp(canvas, title, rect.center))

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
        art.stamp(canvas, art.icon("sparkle", rect.height * 3 // 5, theme.PURPLE), rect.center)

    def _paint_child(self, canvas: Canvas, rect: Rect) -> None:
        face = self.kit.m.inset(Rect(rect.topleft, (rect.height,) * 2), 8)
        paint_face(self.profile.face, canvas, face)
        room = beside(rect, face.right, rect.right - self.kit.m(12))
        Label(room, tally(self.profile)).draw(self.kit, canvas)

    def _visit(self, key: str) -> None:
        self.app.stack.push(Visit(self.app, self.profile, key))
