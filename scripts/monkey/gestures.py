"""What a monkey does, as the events that devices would send."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random

import pygame
from pygame import Event

from game.engine.input.intents import Command, Pixel
from game.paths import ASSETS
from game.ui.board.board_input import BoardInput
from game.ui.screen import Screen
from game.ui.widgets.buttons import Button, HoldButton
from scripts.player import Player

# Events, and between them seconds to wait.
Gesture = Iterator[Event | float]

_SAMPLES = Path(__file__).parents[2] / "tests" / "samples"
_SIZES = ((1920, 1080), (1280, 720), (800, 480), (480, 800), (1024, 768), (1080, 1920), (1890, 810))
_TEXTS = ("a", "Z", " ", "7", "Zoë", "{0}", "../x", "\t\n", "#:@", "\u202e", "\U0001f40c", "W" * 99)
_MODIFIERS = (0, 0, 0, 0, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_LALT)
_KEY_NAMES = (
    "LEFT RIGHT UP DOWN TAB SPACE RETURN BACKSPACE DELETE MINUS EQUALS r h q e w z y 1 2 3 4"
)
_KEYS = [
    (getattr(pygame, f"K_{name}"), getattr(pygame, f"KSCAN_{name.upper()}"))
    for name in _KEY_NAMES.split()
]
_PAD_BUTTONS = [b for b in range(15) if b != pygame.CONTROLLER_BUTTON_START]
_PADS = _FINGERS = 4
# Buttons that end what is going on are pressed this much less, or no game would get far.
_LEAVING, _RELUCTANCE = ("home", "restart", "quit"), 0.15


class Gestures:
    def __init__(self, player: Player, random: Random) -> None:
        self._pressed: Counter[tuple[str, str]] = Counter()
        self._player = player
        self._random = random
        self._records = sorted([*ASSETS.rglob("*.palago"), *_SAMPLES.glob("*.palago")])
        self._weights: dict[Callable[[], Gesture], float] = {
            self.press_button: 16,
            self.tap_cell: 14,
            self.play_turn: 7,
            self.tap_anywhere: 5,
            self.drag: 8,
            self.hover: 5,
            self.pinch: 2,
            self.crowd: 2,
            self.wheel: 3,
            self.key: 16,
            self.type_text: 2,
            self.pad_button: 12,
            self.stick: 3,
            self.plug: 1,
            self.wait: 3,
            self.escape: 0.4,
            self.drop_file: 0.25,
            self.resize: 0.1,
            self.window_key: 0.05,
        }

    def any(self) -> Gesture:
        return self._random.choices(list(self._weights), list(self._weights.values()))[0]()

    def press_button(self) -> Gesture:
        """Those that have been pressed least are likeliest."""
        screen = type(self._screen).__name__
        buttons = [w for w in self._screen.widgets if isinstance(w, Button) and w.enabled]

        def appeal(button: Button) -> float:
            leaves = button.shortcut is Command.BACK or button.name in _LEAVING
            return (_RELUCTANCE if leaves else 1) / math.sqrt(
                1 + self._pressed[screen, button.name]
            )

        if buttons:
            (button,) = self._random.choices(buttons, list(map(appeal, buttons)))
            self._pressed[screen, button.name] += 1
            yield from self.press(button)

    def press(self, button: Button) -> Gesture:
        seconds = button.seconds + 0.2 if isinstance(button, HoldButton) else 0
        yield from self._stroke([button.rect.center], seconds)

    def tap_cell(self) -> Gesture:
        yield from self._stroke([self._cell()])

    def play_turn(self) -> Gesture:
        """Lay a tile or two, or take the hint, and confirm."""
        if self._random.random() < 0.1:
            for _ in range(2):
                yield from self._key(pygame.K_h)
                yield 0.6
        else:
            for _ in range(self._random.randint(1, 2)):
                yield from self.tap_cell()
        if any(isinstance(widget, BoardInput) for widget in self._screen.widgets):
            yield from self._key(pygame.K_RETURN)
            yield self._random.uniform(0, 2)

    def tap_anywhere(self) -> Gesture:
        yield from self._stroke([self._anywhere()], self._random.choice((0, 0, 0, 1.5)))

    def drag(self) -> Gesture:
        places = (self._cell, self._widget, self._anywhere)
        yield from self._stroke([self._random.choice(places)() for _ in range(4)])

    def hover(self) -> Gesture:
        for place in (self._anywhere, self._widget, self._cell):
            yield self._mouse(pygame.MOUSEMOTION, place())

    def pinch(self) -> Gesture:
        for kind in (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP):
            for finger in self._random.sample(range(3), 3):
                yield self._finger(kind, self._anywhere(), finger)

    def crowd(self) -> Gesture:
        """Several fingers and pads at once, each with a gesture of its own."""
        hands = [*map(self._touch, range(_FINGERS)), *map(self._mash, range(_PADS))]
        busy = self._random.sample(hands, self._random.randint(2, 6))
        while busy:
            hand = self._random.choice(busy)
            if (part := next(hand, None)) is None:
                busy.remove(hand)
            else:
                yield part

    def wheel(self) -> Gesture:
        yield Event(pygame.MOUSEWHEEL, precise_y=self._random.uniform(-4, 4))
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            yield self._mouse(kind, self._cell(), pygame.BUTTON_RIGHT)

    def key(self) -> Gesture:
        key, scancode = self._random.choice(_KEYS)
        mod = 0 if key == pygame.K_RETURN else self._random.choice(_MODIFIERS)
        yield from self._key(key, scancode, mod, repeats=self._random.choice((1, 1, 1, 4)))

    def escape(self) -> Gesture:
        yield from self._key(pygame.K_ESCAPE)

    def window_key(self) -> Gesture:
        yield Event(pygame.QUIT)
        yield from self._key(pygame.K_F11)
        yield from self._key(pygame.K_q, mod=pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT)

    def type_text(self) -> Gesture:
        yield Event(pygame.TEXTINPUT, text=self._random.choice(_TEXTS))

    def pad_button(self) -> Gesture:
        pad, button = self._random.randrange(_PADS), self._random.choice(_PAD_BUTTONS)
        yield Event(pygame.CONTROLLERBUTTONDOWN, instance_id=pad, button=button)
        if self._random.random() < 0.1:
            yield 0.6
            yield from self.any()
        yield Event(pygame.CONTROLLERBUTTONUP, instance_id=pad, button=button)

    def stick(self) -> Gesture:
        pad, axis = self._random.randrange(_PADS), self._random.randrange(6)
        for value in (self._random.randint(-32768, 32767), 0):
            yield Event(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=axis, value=value)
            yield self._random.uniform(0, 0.5)

    def plug(self) -> Gesture:
        pad = self._random.randrange(_PADS)
        yield Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=pad)
        yield Event(pygame.CONTROLLERDEVICEADDED, device_index=pad)

    def wait(self) -> Gesture:
        """Now and then for so long that a kiosk asks who is there, or tidies up."""
        yield self._random.uniform(0, 4 if self._random.random() < 0.9 else 28)

    def drop_file(self) -> Gesture:
        others = [ASSETS, ASSETS / "sounds" / "tap.ogg", ASSETS / "missing.palago"]
        files = self._random.choice((self._records, sorted(_SAMPLES.iterdir()), others))
        yield Event(pygame.DROPFILE, file=str(self._random.choice(files)))

    def resize(self) -> Gesture:
        size = self._random.choice(_SIZES)
        self._player.app.loop.window.resize(size)
        yield Event(pygame.WINDOWRESIZED, x=size[0], y=size[1])

    @property
    def _screen(self) -> Screen:
        screen: Screen = self._player.scene
        return screen

    def _anywhere(self) -> Pixel:
        width, height = self._player.app.loop.window.size
        return self._random.uniform(-5, width + 5), self._random.uniform(-5, height + 5)

    def _widget(self) -> Pixel:
        return self._random.choice(self._screen.widgets).rect.center

    def _cell(self) -> Pixel:
        """Mostly a free cell, and else any that the cursor can reach."""
        for board_input in self._screen.widgets:
            if isinstance(board_input, BoardInput):
                free = board_input.view.state.free if self._random.random() < 0.8 else ()
                if cells := sorted(free or board_input.draft.cursor_cells()):
                    return board_input.view.pixel(self._random.choice(cells))
        return self._anywhere()

    def _stroke(self, places: Sequence[Pixel], seconds: float = 0) -> Gesture:
        """With the mouse or a finger. Now and then something else happens in the middle."""
        send, down, move, up = self._random.choice(
            (
                (self._mouse, pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP),
                (self._finger, pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP),
            )
        )
        yield send(down, places[0])
        yield from (send(move, at) for at in places)
        if seconds:
            yield seconds
        if len(places) > 1 and self._random.random() < 0.2:
            yield from self.any()
        yield send(up, places[-1])

    def _touch(self, finger: int) -> Gesture:
        places = self._cell, self._widget, self._anywhere
        yield self._finger(pygame.FINGERDOWN, at := self._random.choice(places)(), finger)
        if self._random.random() < 0.3:
            yield self._finger(pygame.FINGERMOTION, at := self._random.choice(places)(), finger)
        yield self._finger(pygame.FINGERUP, at, finger)

    def _mash(self, pad: int) -> Gesture:
        held = self._random.choice(_PAD_BUTTONS), pygame.CONTROLLER_BUTTON_A
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            yield from (Event(kind, instance_id=pad, button=button) for button in set(held))

    def _key(self, key: int, scancode: int = 0, mod: int = 0, repeats: int = 1) -> Gesture:
        for _ in range(repeats):
            yield Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod)
        yield Event(pygame.KEYUP, key=key, scancode=scancode, mod=0)

    def _mouse(self, kind: int, at: Pixel, button: int = pygame.BUTTON_LEFT) -> Event:
        return Event(kind, pos=(round(at[0]), round(at[1])), button=button)

    def _finger(self, kind: int, at: Pixel, finger: int = 0) -> Event:
        width, height = self._player.app.loop.window.size
        return Event(kind, finger_id=finger, x=at[0] / width, y=at[1] / height)
