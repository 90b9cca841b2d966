"""The end of a game night: the winner rises out of the cup."""

from __future__ import annotations

from collections.abc import Iterator

from pygame import Rect

from game.content.creatures import creature
from game.engine.clock import Tween, overshoot
from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Command
from game.engine.scripts import Script
from game.scenes.common.app import App
from game.scenes.common.celebration import Celebration
from game.scenes.game_night.players import NightPlayers
from game.scenes.match.podium import Podium, headline
from game.storage.saved_night import SavedNight
from game.ui import drawing
from game.ui.creatures.portraits import Mood, portrait
from game.ui.places.place import Place
from game.ui.widgets import character_art
from game.ui.widgets.basic import Background, Painting, Widget
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.cup_art import cup_sprite

_SUSPENSE_SECONDS = 0.9
_RISE_SECONDS = 0.6


class CupCeremony(Celebration):
    first_focus = "home"

    def __init__(self, app: App, saved: SavedNight) -> None:
        super().__init__(app)
        self.saved = saved
        self._players = NightPlayers(self.words, saved)
        self._risen = Tween(self.ui.clock)

    def timeline(self) -> Script:
        self.skippable = False
        self.ui.audio.play("confirm")
        yield _SUSPENSE_SECONDS
        self._risen.to(1, _RISE_SECONDS, overshoot)
        self.reveal()
        self.saved.mark_celebrated()
        self.ui.audio.play("win")
        yield from self.throw_confetti()
        self.skippable = True
        if (face := self._players.face(self._players.winners[0])) and face.key:
            self.ui.audio.play(creature(face.key).call)
        yield from self.throw_confetti()

    def stage(self, room: Rect) -> Iterator[Widget]:
        yield Background(Place.CASTLE, room)
        yield Painting(room, self._paint_cup)
        yield self.confetti

    def headline(self) -> tuple[str, str]:
        return headline(self._players), self.words("night.cup")

    def award(self, area: Rect) -> Iterator[Widget]:
        yield Podium(area, self._players, self.saved.night.points)

    def buttons(self, row: Rect) -> Iterator[Widget]:
        rect = self.ui.m.box(440, self.button_height, center=row.center)
        text = self.words("pause.home")
        yield Button(
            "home", rect, self.app.home, icon="home", text=text, tone=Tone.GO, shortcut=Command.BACK
        )

    def _paint_cup(self, canvas: Canvas, room: Rect) -> None:
        players, size = self._players, round(min(room.width * 0.86, room.height * 0.66))
        cup = Rect(0, 0, size, size).move_to(center=(room.centerx, room.centery + size * 0.17))
        if not self.ui.high_contrast:
            drawing.stamp(canvas, character_art.glow(round(size * 1.7)), cup.midtop)
        count, risen = len(players.winners), self._risen.value
        head = round(size * 0.5 / count**0.6)
        for place, winner in enumerate(players.winners if self._risen.target else ()):
            across = (place - (count - 1) / 2) * size * 0.66 / count
            sway = self.ui.clock.wave(1.8 + place * 0.3)
            at = cup.centerx + across, cup.top + size * 0.1 + head * (0.55 - 0.87 * risen)
            face = portrait(players.face(winner), head, players.colour(winner), Mood.HAPPY)
            canvas.draw(face, at, angle=5 * sway)
        drawing.stamp(canvas, cup_sprite(size), cup.center)
