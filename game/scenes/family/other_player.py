"""A dialog that asks for another player of the family, by their heads."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.scenes.common.app import App
from game.scenes.family.heads import paint_face, player_name
from game.storage.players import Player
from game.ui.dialog import Dialog
from game.ui.layout import Size, between
from game.ui.widgets.basic import Label, Widget
from game.ui.widgets.buttons import Button

_CARD_SIZE = 260, 310


def others(app: App) -> list[Player]:
    return [player for player in app.family.players if player is not app.family.playing()]


class OtherPlayerDialog(Dialog):
    """`question` is a `say.` key. `pick` is called once the dialog has closed."""

    def __init__(self, app: App, question: str, pick: Callable[[Player], object]) -> None:
        super().__init__(app.ui, app.stack)
        self.app = app
        self._players = others(app)
        self._question = question
        self._pick = pick

    def title(self) -> str:
        return self.words(self._question)

    def size(self) -> Size:
        return (1000, 500) if len(self._players) <= 3 else (1300, 1100)

    def enter(self) -> None:
        self.ui.speak(self._question)

    def content(self, area: Rect) -> Iterator[Widget]:
        rects = self.ui.m.grid(area, len(self._players), _CARD_SIZE)
        for player, rect in zip(self._players, rects, strict=True):
            yield Button(
                f"player-{player.number}",
                rect,
                partial(self._choose, player),
                paint=partial(self._paint, player),
            )

    def _choose(self, player: Player) -> None:
        self.close()
        self._pick(player)

    def _paint(self, player: Player, canvas: Canvas, rect: Rect) -> None:
        inner = self.ui.m.inset(rect, 14)
        head = between(inner, bottom=inner.top + inner.width - self.ui.m(8))
        paint_face(player.face, canvas, head)
        name = player_name(self.words, player)
        Label(between(inner, head.bottom), name, typed=True).draw(self.ui, canvas)
