"""The monkey itself: it makes gestures, steps the clock, and checks each screen."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pygame

from game.engine.input.intents import Command
from game.scenes.kiosk.attract_show import AttractShow
from game.scenes.kiosk.idle_countdown import IdleCountdown
from game.scenes.menu import Menu
from game.scenes.menu.settings import SettingsDialog
from game.storage.kiosk_settings import FILE
from game.ui.screen import Screen
from game.ui.widgets.buttons import Button
from scripts.monkey.gestures import Gesture, Gestures
from scripts.monkey.slow_runner import SlowRunner
from scripts.player import Player

_KIOSK_FILE = "pin = 97531086\ntype names = yes\nidle seconds = 15\n"
_STEP, _LONG_STEP = 0.05, 0.25
_STEP_CHANCE = 0.3  # the other events arrive together with the next one
_BOREDOM = 0.04  # the chance of walking out of a scene, were all the time spent there
_DEEPEST = 12
_LONGEST_WAY_OUT = 20


class Stuck(Exception):
    """The game is in a state that it should never be in."""


@contextmanager
def released(
    seed: int, *, kiosk: bool = False, draw_every: int = 100, renderer: str = "software"
) -> Iterator[Monkey]:
    """A monkey in a game of its own, at 1080p."""
    with TemporaryDirectory() as folder:
        Path(folder, FILE).write_text(_KIOSK_FILE, encoding="utf-8")
        monkey = Monkey(Path(folder), seed, kiosk, draw_every, renderer)
        try:
            yield monkey
        finally:
            monkey.player.close()


class Monkey:
    """It draws a frame every so many steps, and on first finding each kind of scene."""

    def __init__(
        self, folder: Path, seed: int, kiosk: bool, draw_every: int, renderer: str
    ) -> None:
        self.events = self.frames = 0
        self.scenes: Counter[str] = Counter()
        self._familiar: Counter[str] = Counter()  # gestures made in each scene
        self._folder = folder
        self._kiosk = kiosk
        self._draw_every = draw_every
        self._random = Random(seed)
        self._job_runner = SlowRunner(self._random)
        self.player = Player(
            folder,
            job_runner=self._job_runner,
            seed=seed,
            kiosk=kiosk,
            size=(1920, 1080),
            fullscreen=False,
            renderer=renderer,
        )
        self._gestures = Gestures(self.player, self._random)

    def play(self, events: int) -> None:
        goal, familiar = self.events + events, self._familiar
        while self.events < goal:
            self._perform(self._gestures.any())
            self._check()
            familiar[_name(self.player.scene)] += 1
            share = familiar[_name(self.player.scene)] / familiar.total()
            if self._random.random() < _BOREDOM * share:
                self.walk_out()

    def rest(self, seconds: float) -> None:
        for _ in range(round(seconds / _LONG_STEP)):
            self._step(_LONG_STEP)

    def walk_out(self) -> None:
        """Get to the menu by the screens' own buttons."""
        way = []
        while not isinstance(self.player.scene, Menu):
            way.append(_name(self.player.scene))
            if len(way) > _LONGEST_WAY_OUT:
                raise Stuck(f"the way out goes round in circles: {way}")
            door = self.player.scene.find("home") or _door(self.player.scene)
            self._perform(self._gestures.press(door) if door else self._gestures.escape())
            self.rest(0.5)

    def _perform(self, gesture: Gesture) -> None:
        for part in gesture:
            if isinstance(part, pygame.Event):
                pygame.event.post(part)
                self.events += 1
                if self._random.random() < _STEP_CHANCE:
                    self._step(_STEP)
            else:
                self._step(_STEP)
                self.rest(part)
        self._step(_STEP)

    def _step(self, dt: float) -> None:
        self._job_runner.step()
        self.player.step(dt)
        name = _name(self.player.scene)
        self.scenes[name] += 1
        if self.scenes[name] == 1 or self._random.randrange(self._draw_every) == 0:
            self.player.app.loop.draw()
            self.frames += 1

    def _check(self) -> None:
        if fault := next(self._faults(self.player.scene), None):
            raise Stuck(f"{' > '.join(map(_name, self.player.app.stack.scenes))}: {fault}")

    def _faults(self, screen: Screen) -> Iterator[str]:
        app = self.player.app
        if len(app.stack.scenes) > _DEEPEST:
            yield "scenes pile up"
        if not isinstance(screen, Menu | AttractShow | IdleCountdown) and not _door(screen):
            yield "there is no way out"
        if not isinstance(screen, AttractShow):
            focused = screen.find(screen.focus)
            if not (focused and app.ui.m.window.contains(focused.rect)):
                yield f"the focus, {screen.focus!r}, cannot be seen"
        if self._kiosk:
            if not app.loop.running or app.loop.window.fullscreen or type(screen) is SettingsDialog:
                yield "a visitor got past the kiosk's rules"
            if {path.name for path in self._folder.iterdir()} != {FILE, "kiosk.log"}:
                yield "the kiosk wrote a file"


def _door(screen: Screen) -> Button | None:
    buttons = (widget for widget in screen.widgets if isinstance(widget, Button))
    return next((b for b in buttons if b.enabled and b.shortcut is Command.BACK), None)


def _name(scene: object) -> str:
    package = type(scene).__module__.split(".")[2]
    return f"{package}.{type(scene).__name__}"
