"""Makes a gamepad of a pad or arcade stick that SDL has no mapping for.

Such a device has only numbered controls: `button 3`, `hat 0 up`, `axis 1 -`. A mapping gives each
control a role, such as `select`. SDL's GUID names the model, so two sticks of a kind share one.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

import pygame
from pygame._sdl2 import controller

from game.engine.input.gamepads import DEAD_ZONE, FULL_TILT, PUSH_THRESHOLD, Gamepads
from game.engine.input.intents import Command, Intent

_STICK = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
}
_BUTTONS = {
    "select": pygame.CONTROLLER_BUTTON_A,
    "take_back": pygame.CONTROLLER_BUTTON_B,
    "confirm": pygame.CONTROLLER_BUTTON_X,
    "hint": pygame.CONTROLLER_BUTTON_Y,
    "rotate_left": pygame.CONTROLLER_BUTTON_LEFTSHOULDER,
    "rotate": pygame.CONTROLLER_BUTTON_RIGHTSHOULDER,
    "cycle": pygame.CONTROLLER_BUTTON_BACK,
    "pause": pygame.CONTROLLER_BUTTON_START,
}
_DEFAULT_MAPPING = {
    "axis 0 -": "left",
    "axis 0 +": "right",
    "axis 1 -": "up",
    "axis 1 +": "down",
    **{f"hat 0 {way}": way for way in ("left", "right", "up", "down")},
    **{f"button {number}": role for number, role in enumerate(_BUTTONS)},
    # Where Select and Start are on most pads with four shoulder buttons.
    "button 8": "cycle",
    "button 9": "pause",
}
_CONTROL_EVENTS = (
    pygame.JOYBUTTONDOWN,
    pygame.JOYBUTTONUP,
    pygame.JOYHATMOTION,
    pygame.JOYAXISMOTION,
)


def with_defaults(chosen: Mapping[str, str]) -> dict[str, str]:
    """A chosen button replaces the usual one for its role. The usual stick and hat still steer.

    >>> mapping = with_defaults({"button 2": "select"})
    >>> mapping["button 2"], mapping["button 1"], "button 0" in mapping
    ('select', 'take_back', False)
    """
    replaced = _BUTTONS.keys() & chosen.values()
    return {c: role for c, role in _DEFAULT_MAPPING.items() if role not in replaced} | dict(chosen)


@dataclass
class _Joystick:
    device: pygame.joystick.JoystickType
    # The controls that are down, each with the role that it had when it was pressed.
    down: dict[str, str | None] = field(default_factory=dict)
    amounts: dict[str, float] = field(default_factory=dict)
    rest_values: dict[int, float] = field(default_factory=dict)
    reported: str = ""  # the control that the listener was told of, until it is released

    def moved(self, event: pygame.Event) -> dict[str, float]:
        """How far each control of an event is pushed now, from 0 to 1."""
        if event.type == pygame.JOYHATMOTION:
            x, y = event.value
            ways = {"left": x < 0, "right": x > 0, "up": y > 0, "down": y < 0}
            return {f"hat {event.hat} {way}": float(on) for way, on in ways.items()}
        if event.type == pygame.JOYAXISMOTION:
            # SDL first reports where an axis rests. A trigger rests at one end, which is no push.
            rest = self.rest_values.setdefault(
                event.axis, 0 if event.axis in _STICK else event.value
            )
            return {
                f"axis {event.axis} {half}": max(0, sign * event.value)
                for half, sign in (("-", -1), ("+", 1))
                if sign * rest < PUSH_THRESHOLD
            }
        return {f"button {event.button}": float(event.type == pygame.JOYBUTTONDOWN)}

    def amount(self, role: str) -> float:
        return max((self.amounts[c] for c, held in self.down.items() if held == role), default=0)


class Joysticks:
    """While there is a `listener`, it is told the model and control of each press instead."""

    def __init__(self, gamepads: Gamepads) -> None:
        self.mappings: dict[str, dict[str, str]] = {}  # by model, what players have chosen
        self.listener: Callable[[str, str], None] | None = None
        self._gamepads = gamepads
        self._plugged: dict[int, _Joystick] = {}
        with suppress(pygame.error):
            pygame.joystick.init()

    @property
    def models(self) -> set[str]:
        return {joystick.device.get_guid() for joystick in self._plugged.values()}

    def read(self, event: pygame.Event) -> Iterator[Intent | None]:
        if event.type == pygame.JOYDEVICEADDED:
            self._plug(event.device_index)
        elif event.type == pygame.JOYDEVICEREMOVED:
            self._plugged.pop(event.instance_id, None)
            self._gamepads.unplug(event.instance_id)
        elif event.type in _CONTROL_EVENTS and event.instance_id in self._plugged:
            for control, amount in self._plugged[event.instance_id].moved(event).items():
                yield from self._move(event.instance_id, control, amount)

    def _plug(self, device_index: int) -> None:
        with suppress(pygame.error):  # it may be gone again already
            # A known controller sends these events too, and would act twice.
            if not controller.is_controller(device_index):
                device = pygame.joystick.Joystick(device_index)
                self._plugged[device.get_instance_id()] = _Joystick(device)

    def _move(self, pad: int, control: str, amount: float) -> Iterator[Intent | None]:
        joystick = self._plugged[pad]
        joystick.amounts[control] = amount
        if control not in joystick.down and amount > PUSH_THRESHOLD:
            yield self._press(pad, control)
        role = joystick.down.get(control)
        if control in joystick.down and amount <= DEAD_ZONE:
            del joystick.down[control]
            if control == joystick.reported:
                joystick.reported = ""
            if role in _BUTTONS:
                yield self._gamepads.release(pad, _BUTTONS[role])
        for axis, (less, more) in _STICK.items():
            if role in (less, more):
                tilt = joystick.amount(more) - joystick.amount(less)
                yield self._gamepads.tilt(pad, axis, round(tilt * FULL_TILT))

    def _press(self, pad: int, control: str) -> Intent | None:
        joystick = self._plugged[pad]
        model = joystick.device.get_guid()
        if self.listener:
            joystick.down[control] = None
            # One push can move two controls: a diagonal, or a trigger that is a button too.
            if not joystick.reported:
                joystick.reported = control
                self.listener(model, control)
            return Command.OTHER
        role = joystick.down[control] = with_defaults(self.mappings.get(model, {})).get(control)
        if role in _BUTTONS:
            return self._gamepads.press(pad, _BUTTONS[role])
        return Command.OTHER if role is None and control.startswith("button") else None
