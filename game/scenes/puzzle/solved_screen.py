"""The celebration of a solved puzzle: the creature wakes up, and a medal is awarded."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

import pygame
from pygame import Rect

from game.engine.clock import Tween, overshoot
from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import Sprite
from game.engine.input.intents import Command, Intent, Tap
from game.engine.scripts import Script
from game.rules.symmetry import Symmetry
from game.scenes.common.app import App
from game.scenes.common.celebration import Celebration
from game.scenes.puzzle.sprites import creature_sprite, medal_sprite
from game.scenes.puzzle.target import Target
from game.storage.puzzle_progress import HelpLevel
from game.ui import drawing, theme
from game.ui.board.base_view import BoardWidget
from game.ui.board.state import Awake, centres
from game.ui.board.view import BoardView
from game.ui.creatures.costume import DressedCreature
from game.ui.layout import beside, between
from game.ui.screen import Screen
from game.ui.tiles import tile_art
from game.ui.widgets.basic import Label, Painting, Panel, Widget
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.standard_buttons import back_button

PRAISE_COUNT = 4
_MAX_TILE_EDGE = 170


@dataclass(frozen=True)
class NextAction:
    """What the big button does, and the creature to which it leads."""

    action: Callable[[], None]
    creature: DressedCreature | None = None


class SolvedScreen(Celebration):
    """It takes over the view, so the creature stays where the child built it."""

    first_focus = "onward"
    skippable = False

    def __init__(
        self,
        app: App,
        view: BoardView,
        target: Target,
        overlay: Symmetry,
        medal: HelpLevel,
        next_action: NextAction,
        play_again: Callable[[], Screen],
    ) -> None:
        super().__init__(app, f"say.puzzle.praise-{app.rng.randint(1, PRAISE_COUNT)}")
        self.view = view
        self.target = target
        self.medal = medal
        self.creature = target.creature_as_built(overlay)
        self._next = next_action
        self._play_again = play_again
        self._medal_entrance = Tween(app.ui.clock)

    def enter(self) -> None:
        self.view.show(replace(self.view.state, free=frozenset(), underlay=None))
        super().enter()

    def content(self) -> Iterator[Widget]:
        m = self.ui.m
        back = m.box(theme.BUTTON, topleft=m.area.topleft)
        stage, award, foot = self._places(back)
        if self._medal_entrance.target:
            self.view.place(stage, max_edge=_MAX_TILE_EDGE)
        yield BoardWidget(self.view)
        if self._medal_entrance.target:
            yield from self._award(award)
        if self.skippable:
            yield from self._buttons(foot)
        leave = self.app.stack.pop
        yield back_button(back, leave)

    def on_intent(self, intent: Intent) -> None:
        if isinstance(intent, Tap) and self.skippable:
            self.view.wiggle()
            self.ui.audio.play(self.target.sound)
        else:
            super().on_intent(intent)

    def _places(self, back: Rect) -> tuple[Rect, Rect, Rect]:
        """The room for the creature, for the medal, and for the buttons."""
        m, area = self.ui.m, self.ui.m.area
        if m.portrait:
            award = between(beside(area, back.right + m.gap), bottom=area.top + m(260))
            foot = m.box(620, 230, midbottom=area.midbottom)
            return between(area, award.bottom + m.gap, foot.top - m.gap), award, foot
        award, foot = m.column(520, [500, 230], midright=area.midright)
        return beside(area, back.right, award.left - m.gap), award, foot

    def _award(self, rect: Rect) -> Iterator[Widget]:
        m = self.ui.m
        inner = m.inset(rect, 24, 16)
        if m.portrait:
            disc = beside(inner, right=inner.left + inner.height)
            words = m.inset(beside(inner, disc.right), 0, 30)
        else:
            disc = between(inner, bottom=inner.bottom - m(160))
            words = between(inner, disc.bottom)
        praise = between(words, bottom=words.centery + m(8))
        yield Panel(rect)
        yield Painting(disc, self._paint_medal)
        yield Label(praise, self.words(self.praise_key), theme.TITLE - 8)
        name = between(words, praise.bottom)
        yield Label(name, self.target.title(self.ui), theme.HEADING - 6, self.ui.muted, typed=True)

    def _buttons(self, foot: Rect) -> Iterator[Button]:
        again = self.ui.m.box(theme.BUTTON, midleft=foot.midleft)
        creature = self._next.creature
        yield Button(
            "onward",
            beside(foot, again.right + self.ui.m.gap),
            self._next.action,
            icon="" if creature else "check",
            paint=partial(self._paint_next, creature) if creature else None,
            tone=Tone.GO,
            beckons=True,
            shortcut=Command.CONFIRM,
            sound="confirm",
        )
        yield Button(
            "again",
            again,
            lambda: self.app.stack.replace(self._play_again()),
            icon="restart",
            tip=self.words("puzzle.again"),
        )

    def _paint_medal(self, canvas: Canvas, rect: Rect) -> None:
        size, entrance = min(rect.size), self._medal_entrance
        drawing.stamp(canvas, _rays(size), rect.center, min(1, entrance.value))
        image = medal_sprite(self.medal, round(size * 0.84))
        if not entrance.done:
            image = pygame.transform.rotozoom(
                image, 40 * (1 - entrance.value), entrance.value + 0.01
            )
        drawing.stamp(canvas, image, rect.center)

    def _paint_next(self, creature: DressedCreature, canvas: Canvas, rect: Rect) -> None:
        m = self.ui.m
        inner = m.inset(rect, 30, 26)
        room = beside(inner, right=inner.right - m(120))
        if image := creature_sprite.soon(creature, room.size, halo=True):
            drawing.stamp(canvas, image, room.center)
        drawing.stamp(
            canvas, drawing.icon("next", m(110), theme.PAPER), (inner.right - m(48), rect.centery)
        )

    def timeline(self) -> Script:
        audio, view = self.ui.audio, self.view
        view.show(replace(view.state, awake=[Awake(self.creature)]))
        audio.play("close")
        yield 0.7
        view.show(replace(view.state, faded=True))
        yield 0.4
        audio.play(self.target.sound)
        self.throw_confetti(view.camera.viewport.center)
        yield 0.5
        view.show(replace(view.state, framed=centres(view.board)))
        view.camera.recentre()
        self._medal_entrance.to(1, 0.5, overshoot, delay=0.1)
        audio.play("win", 0.6)
        yield 0.6
        self.focus = self.first_focus
        self.praise()
        yield 1.7
        self.target.say_name(self.ui)


@Sprite
def _rays(size: int) -> pygame.Surface:
    ray = f'd="M0 0-.13-.93Q0-1.05.13-.93Z" fill="{theme.YELLOW}" opacity=".35"'
    rays = "".join(f'<path {ray} transform="rotate({turn})"/>' for turn in range(0, 360, 30))
    return tile_art.sprite(rays, size / 2, 1)
