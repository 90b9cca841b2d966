"""The best scores of Berry Rush by face, which a kiosk's show has too."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.scenes.common.face_picker import draw_face
from game.storage.best_scores import Entry
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.text import outlined
from game.ui.widgets.basic import Widget


@dataclass(eq=False)
class ScoreRow(Widget):
    """Faces in a row, each above its score. The first wears a crown."""

    rect: Rect
    entries: Sequence[Entry]

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        step = min(self.rect.width // max(3, len(self.entries)), self.rect.height, ui.m(230))
        size = min(round(step * 0.9), round(self.rect.height * 0.6))
        for place, entry in enumerate(self.entries):
            x = self.rect.centerx + (place - (len(self.entries) - 1) / 2) * step
            disc = Rect(0, 0, size, size).move_to(center=(x, self.rect.centery - size * 0.08))
            draw_face(canvas, entry.face, theme.PURPLE if place else theme.YELLOW, disc)
            height = max(ui.m(theme.SMALL_TEXT), round(size * 0.42))
            score = outlined(str(entry.score), height, theme.PAPER, theme.INK)
            drawing.stamp(canvas, score, (x, disc.bottom + height * 0.3))
            if not place:
                crown = drawing.badge("crown", round(size * 0.5), theme.YELLOW, theme.INK)
                drawing.stamp(canvas, crown, (disc.left + size * 0.05, disc.top + size * 0.05))
