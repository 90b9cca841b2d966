"""Setting up a rainbow game."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from pygame import Rect

from game.content.tile_sets import TileSetError, load_tile_sets
from game.engine.graphics.canvas import Canvas
from game.rules.history import History, S
from game.rules.rainbow import FEWEST_PLAYERS, MOST_PLAYERS, Hex, Shape, Square, deal
from game.rules.rainbow.creatures import RainbowCreatures
from game.scenes.common.app import App
from game.scenes.common.how_to import HowTo
from game.scenes.match.free_play import open_match
from game.scenes.match.lesson import Exercise, Lesson
from game.scenes.match.mode import MatchMode
from game.scenes.match.options import Choice, Option, Toggle
from game.scenes.match.screen import MatchScreen
from game.scenes.match.setup import SetUp
from game.scenes.rainbow.creatures import how_to as creatures_how_to
from game.scenes.rainbow.creatures import lessons as creatures_lessons
from game.scenes.rainbow.creatures.mode import CreatureMode
from game.scenes.rainbow.how_to import slides
from game.scenes.rainbow.lessons import exercises
from game.scenes.rainbow.mode import RainbowMode
from game.storage.matches import Match, Seat
from game.ui import theme
from game.ui.layout import beside, between
from game.ui.rainbow.sprites import draw_pawn, draw_tile
from game.ui.screen import Screen
from game.ui.widgets.basic import Icon, Label, Painting, Panel, Widget

M = TypeVar("M")


class TileChoice(NamedTuple):
    """A choice of tiles, and the one that stands for it."""

    name: str
    shape: Shape
    rainbows: bool
    sample: str


TILE_CHOICES = (
    TileChoice("square", Square(), True, "r*bg"),
    TileChoice("plain", Square(), False, "rgbg"),
    TileChoice("hex", Hex(), True, "y*yb"),
)


class RainbowSetUp(SetUp):
    mode = "rainbow"
    seat_counts = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)

    def __init__(self, app: App) -> None:
        super().__init__(app, [Seat(), Seat(strength=1)])
        self.kind: TileChoice | None = None  # of PILUS; Rainbow creatures has no choice of tiles
        self.short = app.restrictions.short_games
        self.fault = ""
        try:
            self._tile_sets = load_tile_sets()
        except TileSetError as error:
            self.fault = str(error)

    def remembered(self) -> Mapping[str, Iterable[object]]:
        return {"kind": (None, *TILE_CHOICES), "short": (False, True)}

    def choices(self) -> Sequence[Choice]:
        return [self._games(), self.seat_count(Seat(strength=1))]

    def more_options(self) -> Sequence[Choice | Toggle]:
        return [self._kinds(), self._lengths()] if self.kind else [self._lengths()]

    def unusual(self) -> bool:
        other_tiles = self.kind not in (None, TILE_CHOICES[0])
        return other_tiles or self.short != self.app.restrictions.short_games

    def extra_buttons(self) -> Sequence[tuple[str, str, Callable[[], None]]]:
        return [("how-to", "help", self._explain), ("lesson", "school", self._teach)]

    def match_screen(self) -> Screen:
        app, kind, seats = self.app, self.kind, tuple(self.seats)
        if not kind:
            flat = RainbowCreatures.deal(len(seats), app.rng, short=self.short)
            return open_match(app, Match("rainbow-creatures", History(flat), seats), CreatureMode)
        tile_set = self._tile_sets[kind.shape.name]
        start = deal(tile_set, len(seats), app.rng, rainbows=kind.rainbows, short=self.short)
        return open_match(app, Match(self.mode, History(start), seats), RainbowMode)

    def content(self, area: Rect) -> Iterator[Widget]:
        if self.fault and self.kind:
            yield from self._tile_set_error(area)
            return
        cards = {f"seat-{seat + 1}": seat for seat in range(len(self.seats))}
        for widget in super().content(area):
            yield widget
            if widget.name in cards:
                yield Painting(widget.rect, partial(self._paint_pawn, cards[widget.name]))

    def _explain(self) -> None:
        pages = slides(self.ui, self.kind.shape) if self.kind else creatures_how_to.slides(self.ui)
        self.app.stack.push(HowTo(self.app, pages))

    def _teach(self) -> None:
        if self.kind:
            _open_lesson(self.app, self.mode, RainbowMode, exercises(self.kind.shape.name))
        else:
            _open_lesson(self.app, "rainbow-creatures", CreatureMode, creatures_lessons.exercises())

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
        draw_pawn(canvas, (card.right - height * 0.6, card.bottom - height * 0.66), height, seat)

    def _games(self) -> Choice:
        squares, _, hexagons = TILE_CHOICES
        games = (
            ("creatures", None, hexagons, "mode.rainbow-creatures"),
            ("pilus", self.kind or squares, self.kind or squares, "rainbow.kind.square.tip"),
        )
        options = [
            Option(
                name,
                kind is self.kind,
                partial(setattr, self, "kind", kind),
                paint=partial(self._paint_option, sample, key),
                width=380 if self.ui.m.window.width < self.ui.m(1000) else 430,
            )
            for name, kind, sample, key in games
        ]
        return Choice("rainbow.game", options)

    def _kinds(self) -> Choice:
        options = [
            Option(
                kind.name,
                kind is self.kind,
                partial(setattr, self, "kind", kind),
                paint=partial(self._paint_option, kind, f"rainbow.kind.{kind.name}"),
                width=245 if self.ui.m.window.width < self.ui.m(1000) else 280,
                tip=self.words(f"rainbow.kind.{kind.name}.tip"),
            )
            for kind in TILE_CHOICES
        ]
        return Choice("setup.supply", options)

    def _paint_option(self, kind: TileChoice, key: str, canvas: Canvas, rect: Rect) -> None:
        m = self.ui.m
        edge = m(27 if isinstance(kind.shape, Hex) else 23)
        draw_tile(canvas, (rect.left + m(44), rect.centery - m(3)), edge, kind.shape, kind.sample)
        room = beside(m.inset(rect, 0, 6), rect.left + m(74), rect.right - m(10))
        Label(room, self.words(key), 32).draw(self.ui, canvas)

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


def _open_lesson(
    app: App,
    game: str,
    new_mode: Callable[[MatchScreen[S, M]], MatchMode[S, M]],
    tasks: Sequence[Exercise[S, M]],
) -> None:
    match = tasks[0].match(game, FEWEST_PLAYERS)
    app.stack.push(MatchScreen(app, match, new_mode, partial(Lesson, exercises=tasks)))
