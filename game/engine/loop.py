"""The game loop: read intents, let time pass, and draw if anything changed."""

from __future__ import annotations

import time
from typing import Protocol

import pygame

from game.engine.audio import Audio
from game.engine.clock import Clock
from game.engine.graphics.canvas import Canvas
from game.engine.graphics.screensaver import Screensaver
from game.engine.graphics.sprites import CACHE
from game.engine.graphics.window import NoDisplay, Window
from game.engine.input.devices import Device, Input
from game.engine.input.intents import Intent
from game.engine.memory import Heap
from game.engine.scene import Dimming, SceneStack

_FRAME = 1 / 60
# pygame's own `event.wait` polls a thousand times a second, which costs more than a short nap.
_NAP, _NAPS = 0.05, 4
_STILL_AFTER = 1.5
_LONGEST_STEP = 0.25
_CACHE_BYTES_A_PIXEL = 16
_LEAST_CACHE = 24 << 20
# After these the window may have a new surface.
_WIPING = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)


class SceneSupervisor(Protocol):
    """What stands above all scenes."""

    def intercept(self, intent: Intent) -> bool:
        """Deal with an intent before the top scene does. True keeps it from that scene."""

    def update(self, dt: float) -> None:
        """Let time pass."""

    def recover(self, error: Exception) -> None:
        """Get over an error in a scene, or raise it."""


def _doze() -> bool:
    """Sleep for a long step, and say whether an event cut that short."""
    for _ in range(_NAPS):
        time.sleep(_NAP)
        if pygame.event.peek():
            return True
    return False


class Loop:
    def __init__(self, window: Window, audio: Audio, dimming: Dimming) -> None:
        self.window = window
        self.audio = audio
        self.canvas = Canvas()
        self.clock = Clock()
        self.input = Input(window)
        self.stack = SceneStack(self.clock, dimming)
        self.screensaver = Screensaver()
        self.running = True
        self._heap = Heap()
        self._size = (0, 0)

    def run(self, supervisor: SceneSupervisor) -> None:
        before = time.perf_counter()  # on Windows `monotonic` ticks only once a frame
        drawn_at = before
        while self.running:
            start = time.perf_counter()
            if self.step(supervisor, min(start - before, _LONGEST_STEP)):
                drawn_at = start
            before = start
            if start - drawn_at < _STILL_AFTER:
                time.sleep(max(0, start + _FRAME - time.perf_counter()))
            elif _doze():
                before = time.perf_counter()  # what the event starts is not late already

    def stop(self) -> None:
        self.running = False

    def step(self, supervisor: SceneSupervisor, dt: float, *, draw: bool = True) -> bool:
        """Take one step of `dt` seconds, and say whether a frame was drawn."""
        try:
            self._advance(supervisor, dt)
            if draw and self.clock.awake:
                self.draw()
                return True
        except NoDisplay:
            raise
        except Exception as error:
            supervisor.recover(error)
        return False

    def draw(self) -> None:
        self.canvas.begin(self.window.surface)
        self.stack.draw(self.canvas)
        self.canvas.finish()
        self.window.flip()
        CACHE.end_frame()

    def close(self) -> None:
        self.stack.clear()
        CACHE.abandon()
        self.window.close()

    def _advance(self, supervisor: SceneSupervisor, dt: float) -> None:
        self.clock.step(dt)
        events = pygame.event.get()
        self.window.follow(events)
        if self._size != self.window.size:
            width, height = self._size = self.window.size
            CACHE.budget = max(_LEAST_CACHE, width * height * _CACHE_BYTES_A_PIXEL)
            self.stack.refresh()
        if wiped := any(event.type in _WIPING for event in events):
            self.canvas.forget()
        if CACHE.collect() or wiped:
            self.clock.wake()
        self.input.keyboard.typing = self.stack.top.typing
        for intent in self.input.read(events, dt):
            self.clock.wake()
            if self.input.device is Device.GAMEPAD:
                self.screensaver.hold_off()
            if not supervisor.intercept(intent):
                self.stack.top.handle(intent)
        supervisor.update(dt)
        self.stack.update(dt)
        if any(event.type == pygame.AUDIODEVICEREMOVED for event in events):
            self.audio.lose_device()
        self.audio.update(dt)
        self.screensaver.update(dt)
        self._heap.update(dt)
