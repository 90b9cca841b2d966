"""Keys as SDL reports them on other layouts: a key code, a scancode, modifiers and text."""

import pygame
import pytest

from game.engine.input.intents import Command, Pick, Rotate, Zoom
from game.engine.input.keyboard import Keyboard

CTRL, SHIFT = pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT
IN, OUT = Zoom(1.2), Zoom(1 / 1.2)
KEYS = {
    "russian r": ("к", pygame.KSCAN_R, 0, "к", Rotate(1)),
    "russian h": ("р", pygame.KSCAN_H, 0, "р", Command.HINT),
    "russian undo": ("я", pygame.KSCAN_Z, CTRL, "", Command.UNDO),
    "russian redo": ("н", pygame.KSCAN_Y, CTRL, "", Command.REDO),
    "russian staff": ("й", pygame.KSCAN_Q, CTRL | SHIFT, "", Command.STAFF),
    "greek staff": (";", pygame.KSCAN_Q, CTRL | SHIFT, "", Command.STAFF),
    "german undo": ("z", pygame.KSCAN_Y, CTRL, "", Command.UNDO),
    "dvorak p": ("p", pygame.KSCAN_R, 0, "p", Command.OTHER),
    "french minus": ("6", pygame.KSCAN_6, 0, "-", OUT),
    "french one": ("1", pygame.KSCAN_1, 0, "&", Pick(0)),
    "swiss plus": ("1", pygame.KSCAN_1, SHIFT, "+", IN),
    "hungarian plus": ("3", pygame.KSCAN_3, SHIFT, "+", IN),
    "czech one": ("1", pygame.KSCAN_1, 0, "+", Pick(0)),
}


@pytest.mark.parametrize("name", KEYS)
def test_a_key_means_the_same_on_any_layout(name):
    key, scancode, mod, text, intent = KEYS[name]
    assert Keyboard().press(ord(key), scancode, mod, text) == intent


@pytest.mark.parametrize("name", ["russian r", "french minus", "swiss plus"])
def test_in_a_name_it_is_only_text(name):
    key, scancode, mod, text, _ = KEYS[name]
    keyboard = Keyboard()
    keyboard.typing = True
    assert keyboard.press(ord(key), scancode, mod, text) is Command.OTHER
