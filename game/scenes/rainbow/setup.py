"""Setting up a rainbow game."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.content.tile_sets import TileSetError, load_tile_sets
from game.engine.graphics.canvas import Canvas
from game.rules.history import History
from game.rules.rainbow import FEWEST_PLAYERS, MOST_PLAYERS, Hex, Move, Rainbow, Shape, Square, deal
from game.scenes.common.app import App
from game.scenes.common.how_to import HowTo
from game.scenes.match.free_play import open_match
from game.scenes.match.lesson import Lesson
from game.scenes.match.screen import MatchScreen
from game.scenes.match.setup import Choice, Option, SetUp
from game.scenes.rainbow.how_to import slides
from game.scenes.rainbow.lessons import exercises
from game.scenes.rainbow.mode import RainbowMode
from game.storage.matches import Match, Seat
from game.ui import theme
from game.ui.layout import beside, between
from game.ui.rainbow.sprites import draw_pawn, draw_tile
from game.ui.screen import Screen
from game.ui.widgets.basic import Icon, Label, Painting, Panel, Widget


class TileChoice(NamedTuple):
    """A choice of tiles, and the one that stands for it."""

    name: str
    shape: Shape
    rainbows: bool
    sample: str


TILE_CHOICES = (
    TileChoice("hex", Hex(), True, "y*yb"),
    TileChoice("square", Square(), True, "r*bg"),
    TileChoice("plain", Square(), False, "rgbg"),
)


class RainbowSetUp(SetUp):
    mode = "rainbow"
    seat_counts = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)

    def __init__(self, app: App) -> None:
        super().__init__(app, [Seat(), Seat(strength=1)])
        self.kind = TILE_CHOICES[0]
        self.short = app.restrictions.short_games
        self.fault = ""
        try:
            self._tile_sets = load_tile_sets()
        except TileSetError as error:
            self.fault = str(error)

    def remembered(self) -> Mapping[str, Iterable[object]]:
        return {"kind": TILE_CHOICES, "short": (False, True)}

    def choices(self) -> Sequence[Choice]:
        return [self._kinds(), self.seat_count(Seat(strength=1)), self._lengths()]

    def extra_buttons(self) -> Sequence[tuple[str, str, Callable[[], None]]]:
        app, shape = self.app, self.kind.shape

        return [
            ("how-to", "help", lambda: app.stack.push(HowTo(app, slides(self.ui, shape)))),
            ("lesson", "school", lambda: app.stack.push(_open_lesson(app, shape.name))),
        ]

    def match_screen(self) -> Screen:
        tile_set, players = self._tile_sets[self.kind.shape.name], len(self.seats)
        start = deal(tile_set, players, self.app.rng, rainbows=self.kind.rainbows, short=self.short)
        return open_match(
            self.app, Match(self.mode, History(start), tuple(self.seats)), RainbowMode
        )

    def content(self, area: Rect) -> Iterator[Widget]:
        if self.fault:
            yield from self._tile_set_error(area)
            return
        cards = {f"seat-{seat + 1}": seat for seat in range(len(self.seats))}
        for widget in super().content(area):
            yield widget
            if widget.name in cards:
                yield Painting(widget.rect, partial(self._paint_pawn, cards[widget.name]))

    def _tile_set_error(self, area: Rect) -> Iterator[Widget]:
        m = self.ui.m
        card = m.box(1200, 620, center=area.center).clip(area)
        inner = m.inset(card, 36)
        sign, heading = m.column(inner.width / m.scale, [96, 100], midtop=inner.midtop)
        yield Panel(card)
        yield Icon(sign, "warning", theme.RED)
        yield Label(heading, self.words("rainbow.faulty-tiles"), 42)
        yield Label(between(inner, heading.bottom), self.fault, colour=self.ui.muted, typed=True)

    def _paint_pawn(self, seat: int, canvas: Canvas, card: Rect) -> None:
        height = min(self.ui.m(84), card.height * 0.44)
        draw_pawn(canvas, (card.left + height * 0.55, card.top + height * 0.7), height, seat)

    def _kinds(self) -> Choice:
        options = [
            Option(
                kind.name,
                kind is self.kind,
                partial(setattr, self, "kind", kind),
                paint=partial(self._paint_kind, kind),
                width=245 if self.ui.m.window.width < self.ui.m(1000) else 280,
                tip=self.words(f"rainbow.kind.{kind.name}.tip"),
            )
            for kind in TILE_CHOICES
        ]
        return Choice("setup.supply", options)

    def _paint_kind(self, kind: TileChoice, canvas: Canvas, rect: Rect) -> None:
        m = self.ui.m
        edge = m(27 if isinstance(kind.shape, Hex) else 23)
        draw_tile(canvas, (rect.left + m(44), rect.centery - m(3)), edge, kind.shape, kind.sample)
        room = beside(m.inset(rect, 0, 6), rect.left + m(74), rect.right - m(10))
        Label(room, self.words(f"rainbow.kind.{kind.name}"), 32).draw(self.ui, canvas)

    def _lengths(self) -> Choice:
        options = [
            Option(
                name,
                short == self.short,
                partial(setattr, self, "short", short),
                self.words(f"rainbow.length.{name}"),
                width=200,
            )
            for name, short in (("full", False), ("short", True))
        ]
        return Choice("rainbow.length", options)


def _open_lesson(app: App, shape: str) -> MatchScreen[Rainbow, Move]:
    match = exercises(shape)[0].match("rainbow", FEWEST_PLAYERS)
    return MatchScreen(app, match, RainbowMode, partial(Lesson, exercises=exercises(shape)))
