"""Costumes for creatures that nobody has drawn one for."""

from __future__ import annotations

from game.rules.figures import Figure
from game.ui.costume import Costume
from game.ui.face import face, head
from game.ui.shapes import turned


def plain(figure: Figure, angle: float, fill: str) -> Costume:
    """One colour and a face, for any closed figure on a table turned by `angle`."""
    return face(turned(head(figure, angle).point, angle), fill)
