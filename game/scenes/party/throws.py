"""How a turn of the party game begins: with the opening roll, or with a throw of both dice."""

from __future__ import annotations

from random import Random

from pygame import Rect

from game.bots.party import roll_dice, roll_opening
from game.engine.input.intents import Command
from game.engine.scripts import Script
from game.engine.skippable import Skippable
from game.rules.party import Face, Move, Opening, Party, Roll
from game.scenes.common.app import App
from game.scenes.match.hex_table import HexTable
from game.scenes.party.dice_tray import Tray
from game.scenes.party.opening_roll import OpeningRoll, Round
from game.scenes.party.status_line import Status
from game.storage.matches import Match
from game.ui import theme
from game.ui.widgets.buttons import Button, Tone

_BEFORE_A_COMPUTER_THROWS = 0.35
_TO_SEE_WHO_STARTS = 1.3


class Throws(HexTable[Party, Move]):
    def __init__(self, app: App, match: Match[Party, Move]) -> None:
        super().__init__(app, match)
        self.animation = Skippable(app.ui.clock)
        self.dice = Tray(app.ui)
        self.opening: OpeningRoll | None = None
        self.to_throw = False  # whether the dice wait for a person
        self.tumbling = False
        self.remark: Status | None = None  # what an animation has to say

    def prepare(self) -> Script:
        """A roll is recorded before it is shown, so that leaving the game cannot change it."""
        if self.state.dice:
            return
        self.sync()
        self.banner.hide()
        if not self.state.board:
            rounds, opening = roll_opening(self.state, self.app.rng)
            self.record(opening)
            yield from self.animation.run(self._show_opening(rounds, opening))
            return
        yield from self._wait_for_throw()
        roll = self.roll()
        self.record(roll)
        yield from self.animation.run(self.show_roll(roll))
        self._announce(roll)

    def roll(self) -> Roll:
        return roll_dice(self.app.rng)

    def throw(self) -> None:
        self.to_throw = False
        self.banner.hide()

    def main_button(self, rect: Rect) -> Button:
        if not self.to_throw:
            return super().main_button(rect)
        return Button(
            "confirm",
            rect,
            self.throw,
            icon="dice",
            tone=Tone.GO,
            beckons=True,
            shortcut=Command.CONFIRM,
            tip=self.words("party.throw"),
            sound="",
        )

    def _wait_for_throw(self) -> Script:
        if self.mover.level:
            yield _BEFORE_A_COMPUTER_THROWS
        else:
            self.to_throw, self.focus = True, "confirm"
            yield lambda: not self.to_throw

    def _manner(self) -> Random:
        """How the dice fly. It leaves the game's generator alone, so skipping changes no roll."""
        return Random(self.match.history.cursor)

    def show_roll(self, roll: Roll) -> Script:
        self.tumbling = True
        try:
            yield from self.dice.throw(roll, self._manner())
        finally:
            self.tumbling = False

    def _announce(self, roll: Roll) -> None:
        state = self.state
        if state.must_remove:
            key, icon = "must-remove", "die-remove"
        elif any(map(state.ends_game, state.choices)):
            key, icon = "may-end" if len(state.choices) > 1 else "must-end", "flag"
        elif roll.doubles and state.players > 1:
            key, icon = "doubles", "sparkle"
        else:
            return
        self.ui.audio.play("doubles" if key == "doubles" else "warn")
        self.say(icon, self.words(f"say.party.{key}"), theme.ORANGE)
        if not self.mover.level:
            self.ui.speak(f"say.party.{key}")

    def _show_opening(self, rounds: list[dict[int, Face]], opening: Opening) -> Script:
        def tied(faces: Round) -> None:
            numbers = any(0 < face.number <= self.state.tiles_left for face in faces.values())
            text = self.words("party.opening.tie" if numbers else "party.opening.no-number")
            self.remark = Status("restart", text, theme.ORANGE)

        colours = [self.seating.colour(seat) for seat in range(self.state.players)]
        self.opening = OpeningRoll(self.ui, colours)
        key = "party.opening" if self.state.players > 1 else "party.opening.solo"
        self.remark = Status("dice", self.words(key))
        starts = self.words("party.starts", name=self.name(opening.seat), count=opening.number)
        try:
            yield theme.GLIDE
            yield from self.opening.play(rounds, self._manner(), tied)
            self.opening.crown(opening.seat)
            self.ui.audio.play("chirp-1")
            self.remark = Status("flag", starts, theme.GREEN)
            yield _TO_SEE_WHO_STARTS
        finally:
            self.opening = self.remark = None
            self.dice.show(opening.faces)
