"""Reads every device's events as intents, and remembers which device was used last."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from enum import Enum
from pathlib import Path
from typing import NamedTuple, Protocol

import pygame

from game.engine.input.gamepads import Gamepads
from game.engine.input.intents import Command, Intent, Open, Pixel, Rotate, Touch, Type, Zoom
from game.engine.input.joysticks import Joysticks
from game.engine.input.keyboard import Keyboard
from game.engine.input.pointer import Fingers, Pointer

_WHEEL_ZOOM_FACTOR = 1.15


class Device(Enum):
    MOUSE = "mouse"
    KEYBOARD = "keyboard"
    TOUCH = "touch"
    GAMEPAD = "gamepad"


class Controller(NamedTuple):
    """What one player holds. `number` tells pads apart, and the halves of the keyboard."""

    device: Device
    number: int = 0


class PointerArea(Protocol):
    """What input needs to know of the window."""

    @property
    def size(self) -> tuple[int, int]: ...

    def pixel(self, point: tuple[int, int]) -> Pixel: ...


class Input:
    def __init__(self, window: PointerArea) -> None:
        self.device = Device.MOUSE
        self.pad: int | None = None  # the pad that sent the last intent, if one did
        self.controller = Controller(Device.MOUSE)  # what sent the last intent
        self.every_finger = False
        self.uses_focus = False  # whether the player moves a focus rather than a pointer
        self.keyboard = Keyboard()
        self.gamepads = Gamepads()
        self.joysticks = Joysticks(self.gamepads)
        self._window = window
        self._mouse = Pointer()
        self._fingers = Fingers()
        self._mouse_at = (0.0, 0.0)
        self._wheel = 0.0
        self._selecting: set[int | None] = set()  # pads, and None for the keyboard
        pygame.key.set_repeat(350, 90)

    @property
    def pointer_down(self) -> bool:
        """Whether a press is under way. Poll this, since a press can end without an intent."""
        return self._mouse.down or self._fingers.down

    @property
    def select_down(self) -> bool:
        """The same for the keys and gamepad buttons that select or confirm."""
        return any(pad is None or pad in self.gamepads for pad in self._selecting)

    def read(self, events: Iterable[pygame.Event], dt: float) -> Iterator[Intent]:
        self._fingers.update(dt)
        for event in events:
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                yield Command.QUIT
            elif event.type == pygame.DROPFILE:
                yield Open(Path(event.file))
            elif event.type == pygame.WINDOWFOCUSLOST:
                self.ignore_held()
            yield from self._note_device(Device.MOUSE, self._read_mouse(event))
            yield from self._note_device(Device.TOUCH, self._read_finger(event))
            yield from self._note_device(Device.KEYBOARD, [self._read_key(event)])
            pad = getattr(event, "instance_id", None)
            yield from self._note_device(Device.GAMEPAD, [self._read_pad(event)], pad)
            yield from self._note_device(Device.GAMEPAD, self.joysticks.read(event), pad)
        for pad, intent in self.gamepads.held(dt):
            yield from self._note_device(Device.GAMEPAD, [intent], pad)

    def ignore_held(self) -> None:
        """Ignore every key, button and finger that is down now, until it is pressed again."""
        for device in (self._mouse, self._fingers, self.keyboard, self.gamepads):
            device.ignore_held()
        self._selecting.clear()

    def _note_device(
        self, device: Device, intents: Iterable[Intent | None], pad: int | None = None
    ) -> Iterator[Intent]:
        for intent in filter(None, intents):
            self.pad = pad
            half = self.keyboard.half if device is Device.KEYBOARD else 0
            self.controller = Controller(device, pad or half)
            if intent in (Command.SELECT, Command.CONFIRM):
                self._selecting.add(pad)
            elif intent is Command.RELEASE:
                self._selecting.discard(pad)
            # These keys are used together with the mouse, so they do not switch the device.
            beside_mouse = isinstance(intent, Rotate | Zoom) or intent in (
                Command.OTHER,
                Command.RELEASE,
            )
            if not (device is Device.KEYBOARD and beside_mouse):
                self.device = device
                self.uses_focus = device in (Device.KEYBOARD, Device.GAMEPAD)
            yield intent

    def _read_mouse(self, event: pygame.Event) -> Iterator[Intent]:
        if getattr(event, "touch", False):  # SDL sends each touch as a mouse event too
            return
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._mouse_at = self._window.pixel(event.pos)
        if event.type == pygame.MOUSEMOTION:
            if not getattr(event, "buttons", (True,))[0]:  # its release may have gone elsewhere
                self._mouse.ignore_held()
            yield from self._mouse.move(self._mouse_at, min(self._window.size) / 70)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            yield from self._mouse.press(self._mouse_at)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            yield Rotate(1)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            yield from self._mouse.release(self._mouse_at)
        elif event.type == pygame.MOUSEWHEEL and self.keyboard.control:
            yield Zoom(_WHEEL_ZOOM_FACTOR**event.precise_y, self._mouse_at)
        elif event.type == pygame.MOUSEWHEEL:
            self._wheel += event.precise_y  # a touchpad scrolls by fractions of a notch
            if abs(self._wheel) >= 1:
                yield Rotate(-1 if self._wheel > 0 else 1)
                self._wheel = 0

    def _read_finger(self, event: pygame.Event) -> Iterator[Intent]:
        if event.type not in (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP):
            return
        width, height = self._window.size
        at = event.x * width, event.y * height
        if event.type == pygame.FINGERDOWN:
            if self.every_finger:
                yield Touch(at)
            yield from self._fingers.press(event.finger_id, at)
        elif event.type == pygame.FINGERMOTION:
            yield from self._fingers.move(event.finger_id, at, min(width, height) / 40)
        else:
            yield from self._fingers.release(event.finger_id, at)

    def _read_key(self, event: pygame.Event) -> Intent | None:
        if event.type == pygame.KEYDOWN:
            text = getattr(event, "unicode", "")
            return self.keyboard.press(event.key, event.scancode, event.mod, text)
        if event.type == pygame.KEYUP:
            return self.keyboard.release(event.key, event.mod)
        if (
            event.type == pygame.TEXTINPUT
            and self.keyboard.typing
            and not self.keyboard.ignoring_text
        ):
            return Type(event.text)
        return None

    def _read_pad(self, event: pygame.Event) -> Intent | None:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self.gamepads.plug(event.device_index)
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self.gamepads.unplug(event.instance_id)
        elif event.type == pygame.CONTROLLERBUTTONDOWN:
            return self.gamepads.press(event.instance_id, event.button)
        elif event.type == pygame.CONTROLLERBUTTONUP:
            return self.gamepads.release(event.instance_id, event.button)
        elif event.type == pygame.CONTROLLERAXISMOTION:
            return self.gamepads.tilt(event.instance_id, event.axis, event.value)
        return None
