"""The opening roll: everyone throws a die, and those who tie throw again."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from random import Random

from pygame import Rect

from game.engine.canvas import Canvas
from game.engine.scripts import Script
from game.rules.party import Face
from game.scenes.party.dice import Die, tumble
from game.ui import art, theme
from game.ui.kit import Kit
from game.ui.seat_card import SeatCard
from game.ui.widgets import Widget

Round = Mapping[int, Face]

_PLACE = (270, 340)
_LOOK_SECONDS = 1.0
_BEATEN = 0.3


class OpeningRoll(Widget):
    """Each die flies from its player's card to a place of its own in `rect`."""

    def __init__(self, kit: Kit, colours: Sequence[str]) -> None:
        self.rect = Rect(0, 0, 0, 0)
        self.cards: Sequence[SeatCard] = ()
        self.winner: int | None = None
        self._kit = kit
        self._dice = [
            Die(kit, Face.TWO, art.mix(colour, theme.INK, 0.15), (-11, 9)[seat % 2])
            for seat, colour in enumerate(colours)
        ]
        self._in_play = set(range(len(colours)))

    def play(
        self, rounds: Sequence[Round], manner: Random, tied: Callable[[Round], None]
    ) -> Script:
        """`tied` is told of each round that did not decide."""
        for faces, following in zip(rounds, [*rounds[1:], None], strict=True):
            throws = [(self._dice[seat], face) for seat, face in faces.items()]
            yield from tumble(self._kit, throws, manner)
            if following:
                self._in_play = set(following)
                tied(faces)
                yield _LOOK_SECONDS

    def crown(self, seat: int) -> None:
        self._in_play, self.winner = {seat}, seat

    def draw(self, kit: Kit, canvas: Canvas) -> None:
        m, spots = kit.m, []
        places = m.grid(m.inset(self.rect, 0, 16), len(self._dice), _PLACE)
        for seat, (card, place) in enumerate(zip(self.cards, places, strict=True)):
            playing, unit = seat in self._in_play, place.width
            fill = art.mix(card.colour, theme.PAPER, 0.72) if playing else theme.CREAM
            rim = card.colour if playing else theme.SAND
            art.panel(canvas, place, unit // 6, fill, rim, m(12 if seat == self.winner else 4))
            head = place.centerx, place.top + unit * 0.27
            art.stamp(canvas, card.portrait(round(unit * 0.38)), head, 1 if playing else 0.5)
            if seat == self.winner:
                flag = art.badge("flag", round(unit * 0.3), theme.GREEN)
                art.stamp(canvas, flag, (place.right - unit * 0.08, place.top + unit * 0.08))
            middle = place.centerx, place.top + unit * 0.83
            spots.append(Rect(0, 0, unit * 0.46, unit * 0.46).move_to(center=middle))
        for seat, (die, card, spot) in enumerate(zip(self._dice, self.cards, spots, strict=True)):
            if seat not in self._in_play:
                die.draw_resting(canvas, spot, _BEATEN)
            elif not die.at_home:
                die.draw(canvas, m.box(60, center=card.rect.center), spot)
