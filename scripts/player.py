"""Plays the real game without a screen: it posts device events, and steps the clock itself.

The scene tests, the benchmarks and the screenshots all use it. It draws in software. With
`renderer="gpu"` it needs a display with OpenGL: see `scripts/virtual_display.py`.
"""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
from unittest.mock import Mock

import pygame

from game.app import launch
from game.app.options import Options
from game.bots.worker import InlineRunner, JobRunner
from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import CACHE
from game.engine.graphics.strokes import pictures_of
from game.engine.input.devices import Device
from game.engine.input.intents import Pixel, Step
from game.rules.grid import Cell, Tile
from game.ui import theme
from game.ui.board.board_input import BoardInput
from game.ui.screen import nearest_widget
from game.ui.widgets.basic import Widget
from game.ui.widgets.slider_and_switch import Slider

STEP = 1 / 20

# For each action: its key, and its gamepad button.
_CONTROLS = {
    "select": (pygame.K_SPACE, pygame.CONTROLLER_BUTTON_A),
    "take_back": (pygame.K_BACKSPACE, pygame.CONTROLLER_BUTTON_B),
    "confirm": (pygame.K_RETURN, pygame.CONTROLLER_BUTTON_X),
    "hint": (pygame.K_h, pygame.CONTROLLER_BUTTON_Y),
    "back": (pygame.K_ESCAPE, pygame.CONTROLLER_BUTTON_START),
    "cycle": (pygame.K_TAB, pygame.CONTROLLER_BUTTON_BACK),
    "rotate": (pygame.K_r, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER),
}
_ARROWS = {
    Step(-1, 0): (pygame.K_LEFT, pygame.CONTROLLER_BUTTON_DPAD_LEFT),
    Step(1, 0): (pygame.K_RIGHT, pygame.CONTROLLER_BUTTON_DPAD_RIGHT),
    Step(0, -1): (pygame.K_UP, pygame.CONTROLLER_BUTTON_DPAD_UP),
    Step(0, 1): (pygame.K_DOWN, pygame.CONTROLLER_BUTTON_DPAD_DOWN),
}


class Player:
    """`press`, `choose` and `lay` use nothing but `device`. Frames are drawn only on request."""

    def __init__(
        self,
        data_dir: Path,
        device: Device = Device.MOUSE,
        job_runner: JobRunner | None = None,
        **options: Any,
    ) -> None:
        usual = Options(size=(1280, 720), mute=True, language="en", seed=1, data_dir=data_dir)
        options.setdefault("renderer", "software")
        CACHE.threaded = False
        self.device = device
        self.supervisor = launch.assemble(replace(usual, **options), job_runner or InlineRunner())
        self.app = self.supervisor.app
        self.app.open_path = self.opener = Mock(return_value=lambda: 0)  # It starts no program.
        pygame.event.clear()
        self.step()

    def close(self) -> None:
        launch.dismantle(self.app)

    @property
    def scene(self) -> Any:
        return self.app.stack.top

    @property
    def uses_focus(self) -> bool:
        return self.device in (Device.KEYBOARD, Device.GAMEPAD)

    # Time and pictures.

    def step(self, dt: float = STEP, *, draw: bool = False) -> bool:
        return self.app.loop.step(self.supervisor, dt, draw=draw)

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / STEP)):
            self.step()

    def until(self, condition: Callable[[], object], seconds: float = 120) -> None:
        for _ in range(round(seconds / STEP)):
            if condition():
                return
            self.step()
        raise TimeoutError(f"still waiting in {type(self.scene).__name__}")

    def frame(self) -> pygame.Surface:
        """The screen as it is now, without any fade between scenes."""
        self.app.stack.skip_fade()
        self.app.loop.draw()
        return self.app.loop.window.backend.screenshot()

    def matches_full_repaint(self) -> bool:
        """Whether the last frame, which was painted only where it changed, is right all over."""
        window, canvas = self.app.loop.window, self.app.loop.canvas
        shown = window.backend.screenshot().get_buffer().raw
        window.backend.invalidate()
        canvas.keeps_last_frame = False
        window.show(canvas)
        return window.backend.screenshot().get_buffer().raw == shown

    def uncached_pictures(self) -> list[pygame.Surface]:
        """Those that a frame makes anew, and that a graphics card would be sent each time."""
        frames = []
        for _ in range(3):  # the first may still fill the caches
            canvas = Canvas(self.app.loop.window.size)
            self.app.stack.draw(canvas)
            frames.append({image for stroke in canvas.strokes for image in pictures_of(stroke)})
        return list(frames[2] - frames[1])

    def shot(self, path: Path | str) -> None:
        pygame.image.save(self.frame(), path)

    def resize(self, size: tuple[int, int]) -> None:
        self.app.loop.window.resize(size)
        self.step()

    # Raw events.

    def post(self, kind: int, **attributes: object) -> None:
        pygame.event.post(pygame.Event(kind, attributes))
        self.step()

    def key(self, key: int, mod: int = 0, scancode: int = 0) -> None:
        self.post(pygame.KEYDOWN, key=key, mod=mod, scancode=scancode)
        self.post(pygame.KEYUP, key=key, mod=0, scancode=scancode)

    def pad(self, button: int, pad: int = 0) -> None:
        self.post(pygame.CONTROLLERBUTTONDOWN, button=button, instance_id=pad)
        self.post(pygame.CONTROLLERBUTTONUP, button=button, instance_id=pad)

    def move(self, at: Pixel) -> None:
        self._point(pygame.MOUSEMOTION, pygame.FINGERMOTION, at)

    def down(self, at: Pixel) -> None:
        self._point(pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN, at)

    def up(self, at: Pixel) -> None:
        self._point(pygame.MOUSEBUTTONUP, pygame.FINGERUP, at)

    def tap(self, at: Pixel, seconds: float = 0) -> None:
        self.move(at)
        self.down(at)
        self.wait(seconds)
        self.up(at)

    def drag(self, start: Pixel, end: Pixel) -> None:
        self.move(start)
        self.down(start)
        self.move(((start[0] + end[0]) / 2, (start[1] + end[1]) / 2))
        self.move(end)
        self.up(end)

    # Actions.

    def do(self, action: str | Step, seconds: float = 0) -> None:
        """Use the key or the gamepad button for an action, and hold it for a while."""
        key, button = _ARROWS[action] if isinstance(action, Step) else _CONTROLS[action]
        if self.device is Device.GAMEPAD:
            self.post(pygame.CONTROLLERBUTTONDOWN, button=button, instance_id=0)
            self.wait(seconds)
            self.post(pygame.CONTROLLERBUTTONUP, button=button, instance_id=0)
        else:
            self.post(pygame.KEYDOWN, key=key, mod=0, scancode=0)
            self.wait(seconds)
            self.post(pygame.KEYUP, key=key, mod=0, scancode=0)

    def widget(self, name: str) -> Widget:
        found: Widget | None = self.scene.find(name)
        if not found:
            names = [widget.name for widget in self.scene.widgets if widget.name]
            raise LookupError(f"{type(self.scene).__name__} has no {name!r}, only {names}")
        return found

    def press(self, *names: str, seconds: float = 0) -> None:
        """Press buttons by name, one after the other."""
        for name in names:
            if self.uses_focus:
                self.focus(name)
                self.do("select", seconds)
            else:
                self.tap(self.widget(name).rect.center, seconds)

    def write(self, name: str) -> None:
        """Enter a name and confirm it: typed on a keyboard, and else on the keys on the screen."""
        if self.device is Device.KEYBOARD:
            self.post(pygame.TEXTINPUT, text=name)
            self.do("confirm")
        else:
            self.press(*("space" if c == " " else f"key-{c.lower()}" for c in name), "done")

    def focus(self, name: str) -> None:
        """Move the focus to a widget: by the arrows if they lead there, and else by Tab."""
        for step in self._route(self.widget(name)):
            self.do(step)
        for _ in self.scene.widgets:
            if self.scene.focus != name:
                self.do("cycle")

    def choose(self, cell: Cell) -> None:
        """Tap a cell of the board, or move the cursor to it and select it."""
        board_input = self._board_input()
        self.until(lambda: not board_input.view.camera.moving)
        if not self.uses_focus:
            if board_input.is_double_tap(cell):
                self.step(theme.DOUBLE_TAP_SECONDS)
            self.tap(board_input.view.pixel(cell))
            return
        self.focus(board_input.name)
        for attempt in range(200):
            if board_input.cursor.cell == cell:
                self.do("select")
                return
            (x, y), (to_x, to_y) = (
                board_input.view.pixel(board_input.cursor.cell),
                board_input.view.pixel(cell),
            )
            across, down = Step(1 if to_x > x else -1, 0), Step(0, 1 if to_y > y else -1)
            wider = abs(to_x - x) > abs(to_y - y) * (1.2 if attempt % 3 else 0.3)
            self.do(across if wider else down)
            self.focus(board_input.name)
        raise LookupError(f"the cursor does not reach {cell}")

    def lay(self, *tiles: Tile) -> None:
        """Lay each tile, and choose it again until it is turned the right way."""
        for cell, turn in tiles:
            for _ in range(self._board_input().view.turns + 1):
                if self._board_input().draft.turn_at(cell) != turn:
                    self.choose(cell)

    def _board_input(self) -> BoardInput:
        return next(widget for widget in self.scene.widgets if isinstance(widget, BoardInput))

    def _route(self, goal: Widget) -> list[Step]:
        named = [widget for widget in self.scene.widgets if widget.name]
        routes: dict[Widget, list[Step]] = {self.widget(self.scene.focus): []}
        queue = list(routes)
        for here in queue:
            for step in () if isinstance(here, BoardInput) else _ARROWS:
                if isinstance(here, Slider) and step.dx:  # that would move its knob
                    continue
                there = nearest_widget(here.focus_rect(), step, (w for w in named if w is not here))
                if there and there not in routes:
                    routes[there] = [*routes[here], step]
                    queue.append(there)
        return routes.get(goal, [])

    def _point(self, mouse: int, finger: int, at: Pixel) -> None:
        width, height = self.app.loop.window.size
        if self.device is Device.TOUCH:
            self.post(finger, finger_id=1, x=at[0] / width, y=at[1] / height)
        else:
            self.post(mouse, pos=(round(at[0]), round(at[1])), button=pygame.BUTTON_LEFT)
