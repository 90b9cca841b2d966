"""The opening roll: everyone throws a die, and those who tie throw again."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from random import Random

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.scripts import Script
from game.rules.party import Face
from game.scenes.party.die_animation import Die, tumble
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.widgets.basic import Widget
from game.ui.widgets.character import Character

Round = Mapping[int, Face]

_PLACE = (270, 340)
_LOOK_SECONDS = 1.0
_BEATEN = 0.3


class OpeningRoll(Widget):
    """Each die flies from its player's card to a place of its own in `rect`."""

    def __init__(self, ui: Ui, colours: Sequence[str]) -> None:
        self.rect = Rect(0, 0, 0, 0)
        self.cards: Sequence[Character] = ()
        self.winner: int | None = None
        self._ui = ui
        self._dice = [
            Die(ui, Face.TWO, drawing.mix(colour, theme.INK, 0.15), (-11, 9)[seat % 2])
            for seat, colour in enumerate(colours)
        ]
        self._in_play = set(range(len(colours)))

    def play(self, rounds: Sequence[Round], rng: Random, tied: Callable[[Round], None]) -> Script:
        """`tied` is told of each round that did not decide."""
        for faces, following in zip(rounds, [*rounds[1:], None], strict=True):
            throws = [(self._dice[seat], face) for seat, face in faces.items()]
            yield from tumble(self._ui, throws, rng)
            if following:
                self._in_play = set(following)
                tied(faces)
                yield _LOOK_SECONDS

    def crown(self, seat: int) -> None:
        self._in_play, self.winner = {seat}, seat

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        m, spots = ui.m, []
        places = m.grid(m.inset(self.rect, 0, 16), len(self._dice), _PLACE)
        for seat, (card, place) in enumerate(zip(self.cards, places, strict=True)):
            playing, unit = seat in self._in_play, place.width
            fill = drawing.mix(card.colour, theme.PAPER, 0.35) if playing else theme.MUTED
            rim = theme.PAPER if seat == self.winner else theme.INK
            drawing.panel(canvas, place, unit // 6, fill, rim, m(12 if seat == self.winner else 4))
            head = place.centerx, place.top + unit * 0.27
            drawing.stamp(canvas, card.portrait(round(unit * 0.38)), head, 1 if playing else 0.5)
            if seat == self.winner:
                flag = drawing.badge("flag", round(unit * 0.3), theme.GREEN)
                drawing.stamp(canvas, flag, (place.right - unit * 0.08, place.top + unit * 0.08))
            middle = place.centerx, place.top + unit * 0.83
            spots.append(Rect(0, 0, unit * 0.46, unit * 0.46).move_to(center=middle))
        for seat, (die, card, spot) in enumerate(zip(self._dice, self.cards, spots, strict=True)):
            if seat not in self._in_play:
                die.draw_resting(canvas, spot, _BEATEN)
            elif not die.at_home:
                die.draw(canvas, m.box(60, center=card.rect.center), spot)
