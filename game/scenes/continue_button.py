"""The button that goes on with a mode's unfinished game, and shows whose game it is."""

from __future__ import annotations

from functools import partial

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.scenes import modes
from game.scenes.common import creature_art
from game.scenes.common.app import App
from game.ui import drawing, theme
from game.ui.creatures.portraits import portrait
from game.ui.layout import beside
from game.ui.widgets.basic import Label
from game.ui.widgets.buttons import Button, Tone

# Shares of the button's height: from one head to the next, and for the icon after them.
_STEP, _ICON = 0.72, 0.85
_MOST_HEADS = 3
_WORD_WIDTH = 200


def continue_button(app: App, name: str, mode: str, room: Rect) -> Button:
    """At the right end of `room`: the people's heads, and its icon or word as far as they fit."""
    key, ui, size = modes.unfinished(app).get(mode), app.ui, room.height
    fitting = 1 + max(0, int((room.width / size - 1 - _ICON) / _STEP))
    faces = app.games.faces(key)[: min(fitting, _MOST_HEADS)] if key else ()
    word = ui.words("menu.continue")
    lead = size * (1 + _STEP * max(0, len(faces) - 1))
    worded = lead + ui.m(_WORD_WIDTH) <= room.width
    width = min(room.width, lead + (ui.m(_WORD_WIDTH) if worded else size * _ICON * bool(faces)))

    def paint(canvas: Canvas, rect: Rect) -> None:
        for place, face in enumerate(faces):
            head = portrait(creature_art.face(face), round(size * 0.86), theme.YELLOW)
            drawing.stamp(canvas, head, (rect.left + size * (0.5 + _STEP * place), rect.centery))
        if faces and width < size * (1 + _ICON / 2):
            badge = drawing.badge("continue", size // 2, theme.GREEN)
            drawing.stamp(canvas, badge, rect.inflate(-size // 4, -size // 4).bottomright)
        elif not (faces and worded):
            icon = drawing.icon("continue", round(size * 0.54), theme.PAPER)
            x = rect.right - size / 2 if faces else rect.left + size / 2
            drawing.stamp(canvas, icon, (x, rect.centery))
        if worded:
            space = beside(rect, rect.left + round(lead), rect.right - ui.m(16))
            Label(ui.m.inset(space, 0, 8), word, colour=theme.PAPER).draw(ui, canvas)

    rect, action = beside(room, room.right - round(width)), partial(modes.continue_game, app, mode)
    return Button(name, rect, action, paint=paint, tip="" if worded else word, tone=Tone.GO)
