"""The game loop: read intents, let time pass, and draw if anything changed."""

from __future__ import annotations

import time
from typing import Protocol

import pygame

from game.engine.audio import Audio
from game.engine.clock import Clock
from game.engine.dimming import Dimming
from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import CACHE
from game.engine.graphics.window import NoDisplay, Window
from game.engine.heap_trimmer import HeapTrimmer
from game.engine.input.devices import Device, Input
from game.engine.input.intents import Intent
from game.engine.scene import SceneStack
from game.engine.screensaver import Screensaver

_FRAME_SECONDS = 1 / 60
# With vsync the screen sets the pace. A shorter sleep covers a driver that does not wait.
_SHARE_OF_A_REFRESH = 0.85
# pygame's own `event.wait` polls a thousand times a second, which costs more than a short sleep.
_IDLE_SLEEP_SECONDS, _IDLE_SLEEPS_PER_STEP = 0.05, 4
_IDLE_AFTER_SECONDS = 1.5
_MAX_STEP_SECONDS = 0.25
_CACHE_BYTES_PER_PIXEL = 16
_MIN_CACHE_BYTES = 24 << 20


class SceneSupervisor(Protocol):
    """Handles what no single scene does: global intents, timers and errors."""

    def intercept(self, intent: Intent) -> bool:
        """Deal with an intent before the top scene does. True keeps it from that scene."""

    def update(self, dt: float) -> None:
        """Let time pass."""

    def recover(self, error: Exception) -> None:
        """Recover from an error in a scene, or raise it."""


def _sleep_while_idle() -> bool:
    """Sleep for a long step, and say whether an event cut that short."""
    for _ in range(_IDLE_SLEEPS_PER_STEP):
        time.sleep(_IDLE_SLEEP_SECONDS)
        if pygame.event.peek():
            return True
    return False


class Loop:
    def __init__(self, window: Window, audio: Audio, dimming: Dimming) -> None:
        self.window = window
        self.audio = audio
        self.canvas = Canvas((0, 0))  # the last frame
        self.clock = Clock()
        self.input = Input(window)
        self.stack = SceneStack(self.clock, dimming)
        self.screensaver = Screensaver()
        self.running = True
        self._heap_trimmer = HeapTrimmer()
        self._size = (0, 0)

    def run(self, supervisor: SceneSupervisor) -> None:
        previous = time.perf_counter()  # on Windows `monotonic` ticks only once a frame
        drawn_at = previous
        while self.running:
            start = time.perf_counter()
            if self.step(supervisor, min(start - previous, _MAX_STEP_SECONDS)):
                drawn_at = start
            previous = start
            if start - drawn_at < _IDLE_AFTER_SECONDS:
                rate = self.window.refresh_rate if drawn_at == start else None
                seconds = _SHARE_OF_A_REFRESH / rate if rate else _FRAME_SECONDS
                time.sleep(max(0, start + seconds - time.perf_counter()))
            elif _sleep_while_idle():
                previous = time.perf_counter()  # an animation that the event starts begins at 0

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
        self.canvas = Canvas(self.window.size)
        self.stack.draw(self.canvas)
        self.window.show(self.canvas)
        CACHE.end_frame()

    def close(self) -> None:
        self.stack.clear()
        CACHE.cancel_pending()
        self.window.close()

    def _advance(self, supervisor: SceneSupervisor, dt: float) -> None:
        self.clock.step(dt)
        events = pygame.event.get()
        repaint = self.window.handle_events(events)
        if self._size != self.window.size:
            width, height = self._size = self.window.size
            CACHE.budget = max(_MIN_CACHE_BYTES, width * height * _CACHE_BYTES_PER_PIXEL)
            self.stack.refresh()
        if CACHE.collect() or repaint:
            self.clock.wake()
        self.input.keyboard.typing = self.stack.top.typing
        self.input.every_finger = self.stack.top.every_finger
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
        self._heap_trimmer.update(dt, self.stack.departures)
