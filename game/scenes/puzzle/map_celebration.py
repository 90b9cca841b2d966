"""The party for a finished part of the map, or for all of it: its creatures come and dance."""

from __future__ import annotations

import math
from collections.abc import Iterator

from pygame import Rect

from game.content.creatures import HABITATS, Creature, creature, creatures
from game.engine.clock import Tween, linear, overshoot
from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Command
from game.engine.scripts import Script
from game.scenes.common import creature_art
from game.scenes.common.app import App
from game.scenes.common.celebration import Celebration
from game.scenes.family.heads import paint_face
from game.scenes.puzzle.egg import map_picture
from game.scenes.puzzle.sprites import creature_sprite
from game.storage.celebrations import Celebrations
from game.storage.players import Player
from game.ui import theme
from game.ui.places.place import Place
from game.ui.widgets.basic import Background, Painting, Widget
from game.ui.widgets.buttons import Button, Tone

WHOLE_MAP = "all"
_ARRIVAL_SECONDS = 2.4  # for all guests together
_DANCE_SECONDS, _HOP_SECONDS = 9.0, 0.6
_LARGEST_GUEST = 560


def _creatures_of(part: str) -> list[Creature]:
    return [each for each in creatures() if part in (WHOLE_MAP, each.habitat)]


def note_solved(app: App, player: Player, key: str) -> None:
    """If this creature's part of the map is finished, or the whole map, a party is due."""
    parts = creature(key).habitat, WHOLE_MAP
    Celebrations(app.saves, player).earn(
        part for part in parts if all(each.key in player.medals for each in _creatures_of(part))
    )


def celebrate_if_due(app: App, player: Player) -> None:
    """One party at a time: the next one follows when this one closes."""
    if isinstance(app.stack.top, MapCelebration):
        return
    part = Celebrations(app.saves, player).take()
    if part and part in (WHOLE_MAP, *HABITATS):
        app.stack.push(MapCelebration(app, player, part))


class MapCelebration(Celebration):
    first_focus = "onward"
    skippable = False

    def __init__(self, app: App, player: Player, part: str) -> None:
        super().__init__(app)
        self.part = part
        self._player = player
        self._guests = [(each, Tween(app.ui.clock)) for each in _creatures_of(part)]
        self._dance = Tween(app.ui.clock)
        self._praise = "say.map.all-awake" if part == WHOLE_MAP else "say.map.part-awake"

    def stage(self, room: Rect) -> Iterator[Widget]:
        yield Background(Place.PICNIC if self.part == WHOLE_MAP else Place(self.part), room)
        yield self.confetti
        yield Painting(self.ui.m.inset(room, 44), self._paint_guests)

    def headline(self) -> tuple[str, str]:
        return self.words("map.hooray"), self.words(f"map.awake.{self.part}")

    def award(self, area: Rect) -> Iterator[Widget]:
        yield Painting(area, self._paint_award)

    def buttons(self, row: Rect) -> Iterator[Widget]:
        if self.skippable:
            rect = self.ui.m.box(360, self.button_height, center=row.center)
            yield Button(
                "onward",
                rect,
                self._close,
                icon="check",
                tone=Tone.GO,
                shortcut=Command.BACK,
                sound="confirm",
            )

    def timeline(self) -> Script:
        audio, count = self.ui.audio, len(self._guests)
        yield 0.3
        for index, (guest, grown) in enumerate(self._guests):
            grown.to(1, theme.GLIDE_SECONDS, overshoot)
            audio.play(guest.call if count <= 8 else f"point-{1 + index * 8 // count}", 0.7)
            yield min(0.6, _ARRIVAL_SECONDS / count)
        audio.play("win")
        self.reveal()
        self._dance.to(_DANCE_SECONDS, _DANCE_SECONDS, linear)
        yield from self.throw_confetti()
        self.skippable = True
        self.ui.speak(self._praise)
        for _ in range(3 if self.part == WHOLE_MAP else 1):
            yield 1.8
            audio.play("cheer", 0.6)
            yield from self.throw_confetti()

    def _close(self) -> None:
        self.app.stack.pop()
        celebrate_if_due(self.app, self._player)

    def _paint_guests(self, canvas: Canvas, room: Rect) -> None:
        """They hop one after the other, like a wave."""
        rects = self.ui.m.grid(room, len(self._guests), (_LARGEST_GUEST, _LARGEST_GUEST))
        seconds = 0 if self.ui.clock.reduced_motion else self._dance.value
        vigour = min(1, seconds, _DANCE_SECONDS - seconds)
        for index, ((guest, grown), rect) in enumerate(zip(self._guests, rects, strict=True)):
            if image := creature_sprite.soon(creature_art.dressed(guest.key), rect.size, halo=True):
                hop = vigour * abs(math.sin((seconds / _HOP_SECONDS - index / 5) * math.pi))
                at = rect.centerx, rect.centery - hop * rect.height * 0.12
                canvas.draw(image, at, scale=max(0, grown.value))

    def _paint_award(self, canvas: Canvas, area: Rect) -> None:
        """The player's own head, under a crown for the whole map, and else on a cup."""
        size, whole = round(min(area.size) * 0.9), self.part == WHOLE_MAP
        self.draw_medal(canvas, area, map_picture("crown" if whole else "cup", size))
        if self.entrance.done:
            side, down = (0.58, 0.2) if whole else (0.36, -0.15)
            head = Rect(0, 0, size * side, size * side)
            paint_face(
                self._player.face, canvas, head.move_to(center=area.move(0, size * down).center)
            )
