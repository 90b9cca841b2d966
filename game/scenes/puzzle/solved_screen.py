"""The celebration of a solved puzzle: the creature wakes up, and a medal is awarded."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from pygame import Rect

from game.engine.input.intents import Command, Intent, Tap
from game.engine.scripts import Script
from game.rules.symmetry import Symmetry
from game.scenes.common.app import App
from game.scenes.common.celebration import Celebration
from game.scenes.puzzle.picture_card import paint_next
from game.scenes.puzzle.sprites import medal_sprite, star_sprite
from game.scenes.puzzle.target import Target
from game.storage.puzzle_progress import HelpLevel
from game.ui import theme
from game.ui.board.base_view import BoardWidget
from game.ui.board.state import Awake, centres
from game.ui.board.view import BoardView
from game.ui.creatures.costume import DressedCreature
from game.ui.screen import Screen
from game.ui.widgets.basic import Painting, Widget
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.standard_buttons import back_button

PRAISE_COUNT = 4


@dataclass(frozen=True)
class NextAction:
    """What the big button does, and the creature to which it leads."""

    action: Callable[[], None]
    creature: DressedCreature | None = None


class SolvedScreen(Celebration):
    """It takes over the view, so the creature stays where the child built it.

    A puzzle without a `medal` earns a star.
    """

    first_focus = "onward"
    skippable = False
    button_height = 190

    def __init__(
        self,
        app: App,
        view: BoardView,
        target: Target,
        overlay: Symmetry,
        medal: HelpLevel | None,
        next_action: NextAction,
        play_again: Callable[[], Screen],
    ) -> None:
        super().__init__(app)
        self.praise_key = f"say.puzzle.praise-{app.rng.randint(1, PRAISE_COUNT)}"
        self.view = view
        self.target = target
        self.medal = medal
        self.creature = target.creature_as_built(overlay)
        self._next = next_action
        self._play_again = play_again

    def enter(self) -> None:
        self.view.show(
            replace(
                self.view.state,
                free=frozenset(),
                underlay=None,
                overlays=(),
                tried=frozenset(),
                marks={},
            )
        )
        super().enter()

    def kept_clear(self) -> list[Rect]:
        return [*super().kept_clear(), *self.view.faces()]

    def stage(self, room: Rect) -> Iterator[Widget]:
        if self.entrance.target:
            self.view.place(room, max_edge=theme.CLOSE_UP_EDGE)
        yield BoardWidget(self.view)
        yield self.confetti

    def headline(self) -> tuple[str, str]:
        return self.words(self.praise_key), self.target.title(self.ui)

    def award(self, area: Rect) -> Iterator[Widget]:
        size = round(min(area.size) * 0.8)
        medal = medal_sprite(self.medal, size) if self.medal else star_sprite(size)
        yield Painting(area, partial(self.draw_medal, medal=medal))

    def on_intent(self, intent: Intent) -> None:
        if isinstance(intent, Tap) and self.skippable:
            self.view.wiggle()
            self.ui.audio.play(self.target.sound)
        else:
            super().on_intent(intent)

    def buttons(self, row: Rect) -> Iterator[Widget]:
        m = self.ui.m
        back, onward, again = m.row(
            [theme.BUTTON, 420, theme.BUTTON], theme.BUTTON, center=row.center
        )
        if self.skippable:
            yield from self._ways_on(onward.inflate(0, row.height - onward.height), again)
        yield back_button(back, self.app.stack.pop)

    def _ways_on(self, onward: Rect, again: Rect) -> Iterator[Button]:
        creature = self._next.creature
        yield Button(
            "onward",
            onward,
            self._next.action,
            icon="" if creature else "check",
            paint=partial(paint_next, self.ui, creature) if creature else None,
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

    def timeline(self) -> Script:
        audio, view = self.ui.audio, self.view
        view.show(replace(view.state, awake=[Awake(self.creature)]))
        audio.play("close")
        yield 0.7
        view.show(replace(view.state, faded=True))
        yield 0.4
        audio.play(self.target.sound)
        view.show(replace(view.state, framed=centres(view.board)))
        view.camera.recentre()
        self.reveal()
        yield 0.5
        audio.play("win", 0.6)
        yield from self.throw_confetti()
        self.focus, self.skippable = self.first_focus, True
        self.ui.speak(self.praise_key)
        yield 1.7
        self.target.say_name(self.ui)
