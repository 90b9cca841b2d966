"""The monkey itself: it makes gestures, steps the clock, and checks each screen."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import pygame

from game.engine.input.intents import Command
from game.scenes.common.celebration import Celebration
from game.scenes.kiosk import KioskSupervisor
from game.scenes.kiosk.attract_show import AttractShow
from game.scenes.kiosk.error_screen import ErrorScreen
from game.scenes.kiosk.idle_countdown import IdleCountdown
from game.scenes.menu import Menu
from game.scenes.menu.settings import SettingsDialog
from game.storage.kiosk_settings import FILE
from game.ui.screen import Screen
from game.ui.widgets.buttons import Button
from scripts.monkey.belongings import Belongings
from scripts.monkey.gestures import Gesture, Gestures
from scripts.monkey.scene_kinds import kind_of
from scripts.monkey.slow_runner import SlowRunner
from scripts.player import Player

SIZE = 1920, 1080

_KIOSK_FILE = "pin = 97531086\ntype names = yes\nidle seconds = 15\n"
_STEP, _LONG_STEP = 0.05, 0.25
_STEP_CHANCE = 0.3  # the other events arrive together with the next one
_BOREDOM = 0.04  # the chance of walking out of a scene, were all the time spent there
_DRAW_EVERY, _DRAW_EVERY_WHILE_AWAY = 100, 1500
_GESTURES_BETWEEN_STOCKTAKES = 50
_DEEPEST = 12
_LONGEST_WAY_OUT = 20
_LONGEST_CEREMONY_SECONDS = 6  # which a celebration may take before it shows its way out


class Stuck(Exception):
    """The game is in a state that it should never be in."""


@contextmanager
def data_folder() -> Iterator[Path]:
    """A kiosk that starts in it has a PIN that no monkey guesses."""
    with TemporaryDirectory() as folder:
        Path(folder, FILE).write_text(_KIOSK_FILE, encoding="utf-8")
        yield Path(folder)


@contextmanager
def released(
    seed: int, *, kiosk: bool = False, draw_every: int = _DRAW_EVERY, renderer: str = "software"
) -> Iterator[Monkey]:
    """A monkey on the menu of a game of its own, at 1080p."""
    options: dict[str, Any] = {
        "kiosk": kiosk,
        "size": SIZE,
        "fullscreen": False,
        "renderer": renderer,
    }
    with data_folder() as folder, closing(Player(folder, seed=seed, **options)) as player:
        yield Monkey(player, folder, Random(seed), draw_every)


class Monkey:
    """It takes over a game. It draws one step in so many, and each new kind of scene."""

    def __init__(
        self, player: Player, folder: Path, random: Random, draw_every: int = _DRAW_EVERY
    ) -> None:
        self.player = player
        self.events = self.frames = 0
        self.scenes: Counter[str] = Counter()  # steps taken in each kind
        self.played_in: Counter[str] = Counter()  # gestures begun in each kind
        self._folder = folder
        self._kiosk = isinstance(player.supervisor, KioskSupervisor)
        self._draw_every = draw_every
        self._random = random
        player.app.job_runner = self._job_runner = SlowRunner(random)
        self._gestures = Gestures(player, random)
        self._belongings = Belongings(player.app)
        self._step(0)

    def play(self, events: int) -> None:
        goal, played_in = self.events + events, self.played_in
        while self.events < goal:
            played_in[kind_of(self.player.scene)] += 1
            self._perform(self._gestures.any())
            if isinstance(self.player.scene, ErrorScreen):
                return  # a kiosk that could not start ends on any input
            if self.events >= goal or played_in.total() % _GESTURES_BETWEEN_STOCKTAKES == 0:
                self._belongings.take_stock()
            self._check()
            share = played_in[kind_of(self.player.scene)] / played_in.total()
            if self._random.random() < _BOREDOM * share:
                self.walk_out()

    def rest(self, seconds: float) -> None:
        for _ in range(round(seconds / _LONG_STEP)):
            self._step(_LONG_STEP)

    def stay_away(self, seconds: float) -> None:
        """Rest for hours, which is cheap: computers play their weakest, and little is drawn."""
        with (
            patch.object(self._job_runner, "top_level", 1),
            patch.object(self, "_draw_every", _DRAW_EVERY_WHILE_AWAY),
        ):
            self.rest(seconds)

    def walk_out(self) -> None:
        """Get to the menu by the screens' own buttons."""
        way = []
        while not isinstance(self.player.scene, Menu):
            way.append(kind_of(self.player.scene))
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
        for _ in range(round(_LONGEST_CEREMONY_SECONDS / _STEP)):
            if not isinstance(self.player.scene, Celebration) or _door(self.player.scene):
                break
            self._step(_STEP)

    def _step(self, dt: float) -> None:
        self._job_runner.step()
        self.player.step(dt)
        name = kind_of(self.player.scene)
        self.scenes[name] += 1
        if isinstance(self.player.scene, AttractShow):
            self._belongings.forget()
        if self.scenes[name] == 1 or self._random.randrange(self._draw_every) == 0:
            self.player.app.loop.draw()
            self.frames += 1

    def _check(self) -> None:
        if fault := next(self._faults(self.player.scene), None):
            raise Stuck(f"{' > '.join(map(kind_of, self.player.app.stack.scenes))}: {fault}")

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
        if lost := self._belongings.lost:
            yield f"nobody deleted {', '.join(sorted(lost))}"
        if self._kiosk:
            if not app.loop.running:
                yield "the kiosk has ended"
            if app.loop.window.fullscreen or type(screen) is SettingsDialog:
                yield "a visitor got past the kiosk's rules"
            if {path.name for path in self._folder.iterdir()} != {FILE, "kiosk.log"}:
                yield "the kiosk wrote a file"


def _door(screen: Screen) -> Button | None:
    buttons = (widget for widget in screen.widgets if isinstance(widget, Button))
    return next((b for b in buttons if b.enabled and b.shortcut is Command.BACK), None)
