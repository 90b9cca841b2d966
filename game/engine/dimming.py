"""How a scene under a dialog is dimmed. The theme holds one, so this needs no pygame."""

from typing import NamedTuple


class Dimming(NamedTuple):
    """The two colours that darken the scene behind a dialog."""

    multiply: str
    add: str
