"""Turns gamepads into intents. Pads are known by instance id, so that one can be replugged."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

import pygame
from pygame._sdl2 import controller

from game.engine.input.intents import Command, Cycle, Intent, Pan, Rotate, Step, Zoom

_BUTTONS: dict[int, Intent] = {
    pygame.CONTROLLER_BUTTON_A: Command.SELECT,
    pygame.CONTROLLER_BUTTON_B: Command.TAKE_BACK,
    pygame.CONTROLLER_BUTTON_X: Command.CONFIRM,
    pygame.CONTROLLER_BUTTON_Y: Command.HINT,
    pygame.CONTROLLER_BUTTON_START: Command.BACK,
    pygame.CONTROLLER_BUTTON_BACK: Cycle(1),
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Rotate(-1),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Rotate(1),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Step(-1, 0),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Step(1, 0),
    pygame.CONTROLLER_BUTTON_DPAD_UP: Step(0, -1),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Step(0, 1),
}
_STAFF_CHORD = {
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER,
    pygame.CONTROLLER_BUTTON_BACK,
}
_STAFF_SECONDS = 5.0
FULL_TILT = 32767
DEAD_ZONE = 0.3
PUSH_THRESHOLD = 0.55
_REPEAT_DELAY_SECONDS, _REPEAT_INTERVAL_SECONDS = 0.35, 0.13
_PAN_PIXELS_PER_SECOND = 900
_ZOOM_PER_SECOND = 3.0


@dataclass
class _Pad:
    device: controller.Controller | None = None
    axes: dict[int, float] = field(default_factory=dict)
    stick: Step | None = None
    held: Step | None = None
    repeat_in: float = 0
    buttons: set[int] = field(default_factory=set)
    chord_seconds: float = 0

    def axis(self, number: int) -> float:
        value = self.axes.get(number, 0)
        return value if abs(value) > DEAD_ZONE else 0

    def hold(self, step: Step | None) -> None:
        self.held, self.repeat_in = step, _REPEAT_DELAY_SECONDS


class Gamepads:
    def __init__(self) -> None:
        self._pads: dict[int, _Pad] = {}
        with suppress(pygame.error):
            controller.init()

    def __contains__(self, pad: int) -> bool:
        return pad in self._pads

    def plug(self, device_index: int) -> None:
        with suppress(pygame.error):  # it may be gone again already
            device = controller.Controller(device_index)
            self._pads[device.as_joystick().get_instance_id()] = _Pad(device)

    def unplug(self, pad: int) -> None:
        self._pads.pop(pad, None)

    def press(self, pad: int, button: int) -> Intent:
        state = self._pads.setdefault(pad, _Pad())
        state.buttons.add(button)
        intent = _BUTTONS.get(button, Command.OTHER)
        if isinstance(intent, Step):
            state.hold(intent)
        return intent

    def release(self, pad: int, button: int) -> Intent | None:
        intent = _BUTTONS.get(button)
        if state := self._pads.get(pad):
            state.buttons.discard(button)
            if intent == state.held:
                state.hold(None)
        return Command.RELEASE if intent in (Command.SELECT, Command.CONFIRM) else None

    def tilt(self, pad: int, axis: int, value: int) -> Intent | None:
        state = self._pads.setdefault(pad, _Pad())
        state.axes[axis] = value / FULL_TILT
        x, y = state.axis(pygame.CONTROLLER_AXIS_LEFTX), state.axis(pygame.CONTROLLER_AXIS_LEFTY)
        step = None
        # A stick that is pushed counts as pushed until it is back in the dead zone.
        if max(abs(x), abs(y)) > (0 if state.stick else PUSH_THRESHOLD):
            step = Step(1 if x > 0 else -1, 0) if abs(x) > abs(y) else Step(0, 1 if y > 0 else -1)
        if step == state.stick:
            return None
        state.stick = step
        state.hold(step)
        return step

    def ignore_held(self) -> None:
        for state in self._pads.values():
            state.hold(None)
            state.axes.clear()

    def held(self, dt: float) -> Iterator[tuple[int, Intent]]:
        """What the sticks, triggers and d-pads that are being held do in this much time."""
        for pad, state in list(self._pads.items()):
            state.chord_seconds = state.chord_seconds + dt if state.buttons == _STAFF_CHORD else 0
            if state.chord_seconds >= _STAFF_SECONDS:
                state.buttons.clear()
                yield pad, Command.STAFF
            state.repeat_in -= dt
            if state.held and state.repeat_in <= 0:
                state.repeat_in = _REPEAT_INTERVAL_SECONDS
                yield pad, state.held
            x = state.axis(pygame.CONTROLLER_AXIS_RIGHTX)
            y = state.axis(pygame.CONTROLLER_AXIS_RIGHTY)
            if x or y:
                yield pad, Pan((-x * _PAN_PIXELS_PER_SECOND * dt, -y * _PAN_PIXELS_PER_SECOND * dt))
            pull = state.axis(pygame.CONTROLLER_AXIS_TRIGGERRIGHT)
            pull -= state.axis(pygame.CONTROLLER_AXIS_TRIGGERLEFT)
            if pull:
                yield pad, Zoom(_ZOOM_PER_SECOND ** (pull * min(dt, 1)))
