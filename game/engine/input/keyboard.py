"""Turns keys into intents, on any layout.

Scancodes stand for positions, key codes for letters, and the typed text for signs, which some
layouts keep behind Shift or on a digit's key.
"""

from __future__ import annotations

import pygame

from game.engine.input.intents import Command, Cycle, Intent, Pan, Pick, Rotate, Step, Zoom

_ZOOM_FACTOR = 1.2
_PAN_PIXELS = 80

LEFT_HALF, RIGHT_HALF = 0, 1
_RIGHT_HALF_KEYS = {
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN),
    *(pygame.K_RETURN, pygame.K_KP_ENTER),
}

_BY_KEY: dict[int, Intent] = {
    pygame.K_LEFT: Step(-1, 0),
    pygame.K_RIGHT: Step(1, 0),
    pygame.K_UP: Step(0, -1),
    pygame.K_DOWN: Step(0, 1),
    pygame.K_TAB: Cycle(1),
    pygame.K_RETURN: Command.CONFIRM,
    pygame.K_KP_ENTER: Command.CONFIRM,
    pygame.K_BACKSPACE: Command.TAKE_BACK,
    pygame.K_DELETE: Command.TAKE_BACK,
    pygame.K_ESCAPE: Command.BACK,
    pygame.K_F11: Command.FULLSCREEN,
}
_BY_SCANCODE: dict[int, Intent] = {
    pygame.KSCAN_A: Step(-1, 0),
    pygame.KSCAN_D: Step(1, 0),
    pygame.KSCAN_W: Step(0, -1),
    pygame.KSCAN_S: Step(0, 1),
    pygame.KSCAN_Q: Rotate(-1),
    pygame.KSCAN_E: Rotate(1),
    **{pygame.KSCAN_1 + index: Pick(index) for index in range(4)},
}
_BY_LETTER: dict[int, Intent] = {
    pygame.K_SPACE: Command.SELECT,
    pygame.K_r: Rotate(1),
    pygame.K_h: Command.HINT,
    **dict.fromkeys((pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS), Zoom(_ZOOM_FACTOR)),
    **dict.fromkeys((pygame.K_MINUS, pygame.K_KP_MINUS), Zoom(1 / _ZOOM_FACTOR)),
}
_BY_TEXT: dict[str, Intent] = {
    "+": Zoom(_ZOOM_FACTOR),
    "=": Zoom(_ZOOM_FACTOR),
    "-": Zoom(1 / _ZOOM_FACTOR),
}


def _latin(key: int, scancode: int) -> int:
    """A key with no letter from A to Z stands for the one that QWERTY has in its place."""
    if pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z and not pygame.K_a <= key <= pygame.K_z:
        return pygame.K_a + scancode - pygame.KSCAN_A
    return key


class Keyboard:
    """While `typing`, the keys that make text have no other meaning."""

    def __init__(self) -> None:
        self.typing = False
        self.control = False
        self.half = LEFT_HALF  # where the last key lies, for two players on one keyboard
        self.ignoring_text = False  # whether the last key is ignored, and with it its text
        self._held: set[int] = set()
        self._ignored: set[int] = set()

    def press(self, key: int, scancode: int, mod: int, text: str) -> Intent | None:
        self.control = bool(mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
        self.ignoring_text = key in self._ignored
        if self.ignoring_text:
            return None
        self.half = RIGHT_HALF if key in _RIGHT_HALF_KEYS else LEFT_HALF
        repeated = key in self._held
        self._held.add(key)
        intent = self._meaning(key, scancode, mod, text)
        repeats = isinstance(intent, Step | Zoom | Pan) or intent in (Command.UNDO, Command.REDO)
        erases = self.typing and intent is Command.TAKE_BACK
        return intent if repeats or erases or not repeated else None

    def release(self, key: int, mod: int) -> Intent | None:
        self.control = bool(mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
        self._held.discard(key)
        if key in self._ignored:
            self._ignored.remove(key)
            self.ignoring_text = False
            return None
        selects = key in (pygame.K_SPACE, pygame.K_RETURN, pygame.K_KP_ENTER)
        return Command.RELEASE if selects else None

    def ignore_held(self) -> None:
        self._ignored = set(self._held)

    def _meaning(self, key: int, scancode: int, mod: int, text: str) -> Intent:
        shift, letter = mod & pygame.KMOD_SHIFT, _latin(key, scancode)
        if mod & pygame.KMOD_ALT and key == pygame.K_RETURN:
            return Command.FULLSCREEN
        if self.control and letter in (pygame.K_z, pygame.K_y):
            return Command.REDO if shift or letter == pygame.K_y else Command.UNDO
        if self.control and shift and letter == pygame.K_q:
            return Command.STAFF
        intent = _BY_KEY.get(key)
        if not self.typing:
            place, sign = _BY_SCANCODE.get(scancode), _BY_TEXT.get(text)
            # The Swiss + is Shift+1. The Czech + is that key alone, which has to stay 1.
            meant = (sign or place) if shift else (place or sign)
            intent = intent or meant or _BY_LETTER.get(letter)
        if shift and isinstance(intent, Step):
            return Pan((-intent.dx * _PAN_PIXELS, -intent.dy * _PAN_PIXELS))
        if shift and isinstance(intent, Cycle):
            return Cycle(-1)
        return intent or Command.OTHER
