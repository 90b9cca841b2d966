"""The two dice of a turn: as buttons in their tray, and while they are thrown."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Pick
from game.engine.scripts import Script
from game.rules.party import Face, Party, Roll
from game.scenes.party.die_animation import Die, tumble
from game.scenes.party.die_drawing import resting
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.layout import between
from game.ui.tiles import tile_art
from game.ui.widgets.basic import Label, Painting, Widget
from game.ui.widgets.buttons import Button
from game.ui.words import Words

_THROWN_SCALE = 1.2
_LOOK_SECONDS = 0.3
_CAPTION, _LONG_CAPTION = 46, 76
_DIMMED = 0.35


@dataclass(frozen=True)
class DieLook:
    """What a die's place in the tray says about it. `token` is an icon and its colour."""

    caption: str = ""
    token: tuple[str, str] | None = None
    usable: bool = True
    chosen: bool = False
    beckons: bool = False
    laid: int | None = None  # of the tiles that the chosen die asks for

    @staticmethod
    def of(words: Words, party: Party, face: Face, beckons: bool) -> DieLook:
        if obstacle := party.obstacle(face):
            why = words(f"party.die.{obstacle}", count=party.tiles_left)
            return DieLook(why, ("lock", theme.RED), usable=False)
        if party.ends_game(face):
            return DieLook(words("party.die.ends"), ("flag", theme.GREEN), beckons=beckons)
        return DieLook(face_caption(words, face), beckons=beckons)


def face_caption(words: Words, face: Face) -> str:
    return words(f"party.die.{'lay' if face.number else face.value}", count=face.number)


@dataclass(eq=False)
class DieButton(Button):
    """A die that cannot be used still answers, to say why."""

    caption: str = ""

    def fits(self, ui: Ui) -> bool:
        return _caption(ui, self.rect, self.caption).fits(ui)


class DiceTray:
    def __init__(self, ui: Ui) -> None:
        self.dice = Die(ui, Face.FIVE, theme.BLUE, -11), Die(ui, Face.THREE, theme.RED, 9)
        self._ui = ui

    def show(self, faces: Sequence[Face]) -> None:
        for die, face in zip(self.dice, faces, strict=False):
            die.put_down(face)

    def throw(self, roll: Roll, rng: Random) -> Script:
        try:
            yield from tumble(self._ui, list(zip(self.dice, roll.faces, strict=True)), rng)
            yield _LOOK_SECONDS
        finally:
            for die in self.dice:
                die.gather()

    def idle(self) -> list[DieLook]:
        """The dice still show the roll that has been played."""
        return [DieLook(face_caption(self._ui.words, die.face)) for die in self.dice]

    def buttons(
        self, area: Rect, looks: Sequence[DieLook], press: Callable[[int], None]
    ) -> Iterator[Widget]:
        for index, (look, rect) in enumerate(zip(looks, self._places(area), strict=False)):
            yield DieButton(
                f"die-{index + 1}",
                rect,
                partial(press, index),
                look.caption,
                paint=partial(self._paint_place, self.dice[index], look),
                beckons=look.beckons,
                shortcut=Pick(index),
                sound="",
            )

    def draw_faces(self, canvas: Canvas, faces: Iterable[tuple[Face, Rect]]) -> None:
        """A roll that is long past, each face in a square of its own."""
        for die, (face, place) in zip(self.dice, faces, strict=False):
            drawing.stamp(canvas, resting(place.width, face, die.spin, die.colour), place.center)

    def thrown(self, area: Rect) -> Widget:
        """The dice that are in the air. They hop over their places, and so keep off the tiles."""

        def paint(canvas: Canvas, _: Rect) -> None:
            for die, place in zip(self.dice, self._places(area), strict=True):
                if not die.at_home:
                    home = self._home(place, _caption(self._ui, place, "").rect)
                    die.draw(canvas, home, home.scale_by(_THROWN_SCALE).move(0, -home.height // 10))

        return Painting(area, paint)

    def _places(self, area: Rect) -> list[Rect]:
        m = self._ui.m
        gap = m(10)
        place = Rect(0, 0, min(m(280), (area.width - gap) // 2), area.height - m(8))
        place.topright = area.centerx - gap // 2, area.top
        return [place, place.move(place.width + gap, 0)]

    def _home(self, place: Rect, caption: Rect) -> Rect:
        room = between(place, place.top + self._ui.m(10), caption.top + self._ui.m(4))
        return Rect(0, 0, room.height * 0.7, room.height * 0.7).move_to(center=room.center)

    def _paint_place(self, die: Die, look: DieLook, canvas: Canvas, rect: Rect) -> None:
        ui, m, caption = self._ui, self._ui.m, _caption(self._ui, rect, look.caption)
        home = self._home(rect, caption.rect)
        fill = theme.YELLOW if look.chosen else theme.SKY if look.usable else theme.BACKGROUND_EDGE
        rim = theme.INK if look.usable else ui.muted
        drawing.panel(canvas, rect, m(32), fill, rim, m(theme.LINE))
        if die.at_home:
            die.draw_resting(canvas, home, 1 if look.usable else _DIMMED)
        else:
            drawing.panel(canvas, home, home.width // 4, drawing.mix(fill, theme.INK, 0.1))
        if look.token:
            corner = rect.right - m(24), rect.top + m(24)
            drawing.stamp(canvas, drawing.badge(look.token[0], m(56), look.token[1]), corner)
        if look.laid is not None and die.face.number:
            _paint_tally(canvas, caption.rect, look.laid, die.face.number)
        else:
            caption.draw(ui, canvas)


def _paint_tally(canvas: Canvas, row: Rect, laid: int, count: int) -> None:
    """A small tile for each that is still to be laid, and a tick for each that is."""
    drawing.panel(canvas, row, row.height, theme.CREAM)
    pitch = min(row.height, row.width * 2 // (2 * count + 1))
    for index in range(count):
        done = index < laid
        token = (
            drawing.badge("check", pitch, theme.GREEN) if done else tile_art.loose(pitch * 0.42, 0)
        )
        drawing.stamp(canvas, token, (row.centerx + (index - (count - 1) / 2) * pitch, row.centery))


def _caption(ui: Ui, place: Rect, text: str) -> Label:
    """On one line if it fits, and else on two."""
    foot = ui.m.inset(place, 5, 8)
    short, long = (
        Label(between(foot, foot.bottom - ui.m(height)), text, theme.TEXT - 3)
        for height in (_CAPTION, _LONG_CAPTION)
    )
    return short if short.fits(ui) else long
