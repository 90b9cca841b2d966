"""Scenes, and the stack that holds them."""

from __future__ import annotations

from enum import Enum, auto
from weakref import WeakSet

import pygame

from game.engine.clock import Clock, Tween, linear
from game.engine.dimming import Dimming
from game.engine.graphics.canvas import Canvas
from game.engine.graphics.draw_cache import DrawCache
from game.engine.graphics.sprites import CACHE
from game.engine.input.intents import Intent

_FADE_SECONDS = 0.18
_LONGEST_WAIT_SECONDS = 0.2


class SceneBelow(Enum):
    """What happens to the scene under this one."""

    HIDDEN = auto()
    DIMMED = auto()  # it is paused and darkened
    LIVE = auto()  # it keeps running, but gets no input


class Scene:
    scene_below = SceneBelow.HIDDEN
    typing = False  # whether letter keys make text here
    every_finger = False  # whether each finger that lands also sends a `Touch`

    def enter(self) -> None:
        """It has been put on the stack."""

    def cover(self) -> None:
        """Another scene has been put on top of it."""

    def resume(self) -> None:
        """It is on top again."""

    def leave(self) -> None:
        """It has been taken off the stack, and will not return."""

    def refresh(self) -> None:
        """Something that it shows may have changed, such as the window's size."""

    def handle(self, intent: Intent) -> None:
        """Only the top scene gets intents."""

    def update(self, dt: float) -> None:
        """Let time pass."""

    def draw(self, canvas: Canvas) -> None:
        """Draw the whole scene, without changing its state."""


class SceneStack:
    """Each change of scene fades over from the last frame, without holding up input.

    That frame stays for a moment while the new scene lacks pictures.
    """

    def __init__(self, clock: Clock, dimming: Dimming) -> None:
        self.scenes: list[Scene] = []
        self._dimming = dimming
        self._clock = clock
        self._fade = Tween(clock)
        self._changed = False
        self._waits_until: float | None = None  # for the pictures of a new scene
        self._last_size = 0, 0
        self._backdrop = DrawCache()
        self._refreshes = 0
        self._drawn: WeakSet[Scene] = WeakSet()
        self.departures = 0  # of scenes that filled the window, and so may hold large pictures

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def fading(self) -> bool:
        return self._changed or self._waits_until is not None or not self._fade.done

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self._changed = True
            self.top.cover()
        self.scenes.append(scene)
        self.refresh()
        scene.enter()

    def pop(self) -> None:
        self.pop_to(self.scenes[-2])

    def pop_to(self, scene: Scene) -> None:
        while self.top is not scene:
            self._remove_top()
        self.refresh()
        scene.resume()

    def replace(self, scene: Scene, old: Scene | None = None) -> None:
        """Put a scene in the place of `old` and all above it. By default that is the top one."""
        depth = self.scenes.index(old or self.top)
        while len(self.scenes) > depth:
            self._remove_top()
        self.push(scene)

    def clear(self) -> None:
        while self.scenes:
            self._remove_top()

    def refresh(self) -> None:
        self._refreshes += 1
        self._clock.wake()
        for scene in self.scenes:
            scene.refresh()

    def skip_fade(self) -> None:
        self._changed, self._waits_until = False, None
        self._fade.jump(0)

    def update(self, dt: float) -> None:
        for scene in self._running():
            if scene in self.scenes:
                scene.update(dt)

    def draw(self, canvas: Canvas) -> None:
        if self._changed:
            self._changed = False
            canvas.keep_last_frame()
            self._waits_until = self._clock.now + _LONGEST_WAIT_SECONDS
        if self._waits_until is not None and canvas.rect.size == self._last_size:
            canvas.hidden = self._clock.now < self._waits_until
        self._last_size, delays = canvas.rect.size, CACHE.delays
        self._draw_scenes(canvas)
        if canvas.hidden and CACHE.delays > delays:
            canvas.strokes.clear()
            canvas.draw_kept_frame(1)
            self._clock.wake()
            return
        if self._waits_until is not None:
            self._waits_until = None
            self._fade.jump(0.99).to(0, _FADE_SECONDS, linear)
        if not self._fade.done:
            canvas.draw_kept_frame(self._fade.value)

    def _draw_scenes(self, canvas: Canvas) -> None:
        live = self._running()
        if live[0].scene_below is SceneBelow.DIMMED:
            self._backdrop.draw(canvas, self._refreshes, self._paint_backdrop)
        for scene in live:
            scene.draw(canvas)
        self._drawn.update(live)

    def _remove_top(self) -> None:
        self._changed = True
        scene = self.scenes.pop()
        self.departures += scene in self._drawn and scene.scene_below is not SceneBelow.DIMMED
        scene.leave()

    def _running(self, count: int | None = None) -> list[Scene]:
        """Of the first `count` scenes, those that run: a live one below, and then the top one."""
        *below, top = self.scenes[:count]
        if top.scene_below is not SceneBelow.LIVE:
            return [top]
        return [next(s for s in reversed(below) if s.scene_below is not SceneBelow.LIVE), top]

    def _paint_backdrop(self, canvas: Canvas) -> None:
        live = self._running()
        while live[0].scene_below is SceneBelow.DIMMED:
            live = self._running(self.scenes.index(live[0]))
        for scene in live:
            scene.draw(canvas)
        canvas.fill(self._dimming.multiply, flags=pygame.BLEND_RGB_MULT)
        canvas.fill(self._dimming.add, flags=pygame.BLEND_RGB_ADD)
