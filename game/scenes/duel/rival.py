"""A computer player's creature, which stands beside the table and has its say."""

from __future__ import annotations

import math

from pygame import Rect

from game.engine.canvas import Canvas
from game.scenes import cast
from game.ui import art, theme
from game.ui.alive import Alive, extent
from game.ui.kit import Kit
from game.ui.layout import beside, between
from game.ui.text import lettering, typeset

# A creature that called out at every turn would soon be a nuisance.
_QUIET_SECONDS = 12
_BUBBLE = 104
_TALLEST = 300


class Rival:
    def __init__(self, kit: Kit, key: str) -> None:
        self.remark = ""  # the end of a `chat.` key
        self._kit = kit
        self._key = key
        self._alive = Alive(kit, cast.dressed(key), restless=False)
        self._called = -math.inf

    def feel(self, remark: str) -> None:
        """Say something in the bubble, and wiggle and call out if there is cause to."""
        if remark != self.remark and remark in ("greets", "attacks", "wins"):
            self._alive.wiggle()
            if remark == "wins" or self._kit.clock.now - self._called > _QUIET_SECONDS:
                self._called = self._kit.clock.now
                self._kit.audio.play(f"creatures/{self._key}")
        self.remark = remark

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        m = self._kit.m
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
        m, words = self._kit.m, self._kit.words
        own = f"chat.{self._key}.{self.remark}"
        text = words(own if own in words else f"chat.{self.remark}")
        setting = typeset(text, m.inset(room, 18, 8).size, m(32), m(theme.SMALL_TEXT))
        image = lettering(setting, theme.INK)
        bubble = m.inset(image.get_rect(), -18, -10)
        if wide:
            bubble.midright = room.midright
        else:
            bubble.midbottom = room.midbottom
        tail = (bubble.right + m(13), body.centery) if wide else (body.centerx, room.bottom + m(13))
        art.panel(canvas, m.box(18, center=tail), m(9), theme.PAPER, theme.INK, m(3))
        art.panel(canvas, bubble, m(30), theme.PAPER, theme.INK, m(3))
        art.stamp(canvas, image, bubble.center)
