"""A computer player's creature, which stands beside the table and has its say."""

from __future__ import annotations

import math

from pygame import Rect

from game.content.creatures import creature
from game.engine.graphics.canvas import Canvas
from game.scenes.common import creature_art
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.creatures.animated import AnimatedCreature, extent
from game.ui.layout import beside, between
from game.ui.text import fit_text, render_text

# A creature that called out at every turn would soon be a nuisance.
_QUIET_SECONDS = 12
_BUBBLE = 104
_TALLEST = 300


class OpponentCreature:
    def __init__(self, ui: Ui, key: str) -> None:
        self.remark = ""  # the end of a `chat.` key
        self._ui = ui
        self._key = key
        self._alive = AnimatedCreature(ui, creature_art.dressed(key), restless=False)
        self._called = -math.inf

    def remark_on(self, remark: str) -> None:
        """Say something in the bubble, and wiggle and call out if there is cause to."""
        if remark != self.remark and remark in ("greets", "attacks", "wins"):
            self._alive.wiggle()
            if remark == "wins" or self._ui.clock.now - self._called > _QUIET_SECONDS:
                self._called = self._ui.clock.now
                self._ui.audio.play(creature(self._key).call)
        self.remark = remark

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        m = self._ui.m
        wide = rect.width > rect.height * 2
        if wide:
            room = beside(rect, rect.right - rect.height)
        else:
            room = between(rect, max(rect.top + m(_BUBBLE), rect.bottom - m(_TALLEST)))
        bounds = extent(self._alive.dressed)
        edge = min(room.width / bounds.width, room.height / bounds.height, m(44))
        body = Rect(0, 0, math.ceil(bounds.width * edge), math.ceil(bounds.height * edge))
        body.center = room.center
        self._alive.draw_in(canvas, body)
        if self.remark and wide:
            self._paint_bubble(canvas, beside(rect, right=body.left - m(26)), body, wide=True)
        elif self.remark:
            above = between(rect, body.top - m(_BUBBLE + 20), body.top - m(20))
            self._paint_bubble(canvas, above, body, wide=False)

    def _paint_bubble(self, canvas: Canvas, room: Rect, body: Rect, *, wide: bool) -> None:
        m, words = self._ui.m, self._ui.words
        own = f"chat.{self._key}.{self.remark}"
        text = words(own if own in words else f"chat.{self.remark}")
        text_layout = fit_text(text, m.inset(room, 18, 8).size, m(32), m(theme.SMALL_TEXT))
        image = render_text(text_layout, theme.INK)
        bubble = m.inset(image.get_rect(), -18, -10)
        if wide:
            bubble.midright = room.midright
        else:
            bubble.midbottom = room.midbottom
        tail = (bubble.right + m(13), body.centery) if wide else (body.centerx, room.bottom + m(13))
        drawing.panel(canvas, m.box(18, center=tail), m(9), theme.PAPER, theme.INK, m(3))
        drawing.panel(canvas, bubble, m(30), theme.PAPER, theme.INK, m(3))
        drawing.stamp(canvas, image, bubble.center)
