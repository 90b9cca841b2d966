"""How a turn of the party game begins: with the opening roll, or with a throw of both dice."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from game.bots.party import roll_opening
from game.engine.scripts import Script, Skippable
from game.rules.party import Face, Move, Opening, Party, Roll
from game.scenes.match.screen import MatchScreen
from game.scenes.match.seating import Roster
from game.scenes.party.dice_tray import DiceTray
from game.scenes.party.opening_roll import OpeningRoll, Round
from game.scenes.party.status_line import Status
from game.ui import theme

_PAUSE_BEFORE_COMPUTER_SECONDS = 0.35
_SHOW_STARTER_SECONDS = 1.3


class Throws:
    def __init__(
        self,
        screen: MatchScreen[Party, Move],
        roster: Roster[Party, Move],
        animation: Skippable,
        next_roll: Callable[[], Roll],
    ) -> None:
        self.tray = DiceTray(screen.ui)
        self.next_roll = next_roll
        self.opening: OpeningRoll | None = None
        self.waiting = False  # whether the dice wait for a person
        self.tumbling = False
        self.status: Status | None = None
        self._screen = screen
        self._roster = roster
        self._animation = animation

    def show_position(self) -> None:
        self.waiting, self.status = False, None
        if dice := self._screen.state.dice:
            self.tray.show(dice.faces)

    def roll(self) -> Script:
        """A roll is recorded before it is shown, so that leaving the game cannot change it."""
        screen = self._screen
        screen.banner.hide()
        if not screen.state.board:
            rounds, opening = roll_opening(screen.state, screen.app.rng)
            screen.turns.record(opening)
            yield from self._animation.run(self._show_opening(rounds, opening))
            return
        if screen.turns.mover.by_computer:
            yield _PAUSE_BEFORE_COMPUTER_SECONDS
        else:
            self.waiting, screen.focus = True, "confirm"
            yield lambda: not self.waiting
        roll = self.next_roll()
        yield from self.play_roll(roll)
        self._announce(roll)

    def play_roll(self, roll: Roll) -> Script:
        self._screen.turns.record(roll)
        self.tumbling = True
        try:
            yield from self._animation.run(self.tray.throw(roll, self._flight_rng()))
        finally:
            self.tumbling = False

    def throw(self) -> None:
        self.waiting = False
        self._screen.banner.hide()

    def _flight_rng(self) -> Random:
        """How the dice fly. It leaves the game's generator alone, so skipping changes no roll."""
        return Random(self._screen.match.history.cursor)

    def _announce(self, roll: Roll) -> None:
        screen, party = self._screen, self._screen.state
        if party.must_remove:
            key, icon = "must-remove", "die-remove"
        elif any(map(party.ends_game, party.choices)):
            key, icon = "may-end" if len(party.choices) > 1 else "must-end", "flag"
        elif roll.doubles and party.players > 1:
            key, icon = "doubles", "sparkle"
        else:
            return
        screen.ui.audio.play("doubles" if key == "doubles" else "warn")
        screen.say(icon, screen.words(f"say.party.{key}"), theme.ORANGE)
        if not screen.turns.mover.by_computer:
            screen.ui.speak(f"say.party.{key}")

    def _show_opening(self, rounds: list[dict[int, Face]], opening: Opening) -> Script:
        ui, party, roster = self._screen.ui, self._screen.state, self._roster

        def tied(faces: Round) -> None:
            numbers = any(0 < face.number <= party.tiles_left for face in faces.values())
            text = ui.words("party.opening.tie" if numbers else "party.opening.no-number")
            self.status = Status("restart", text, theme.ORANGE)

        self.opening = OpeningRoll(ui, [roster.colour(seat) for seat in range(party.players)])
        key = "party.opening" if party.players > 1 else "party.opening.solo"
        self.status = Status("dice", ui.words(key))
        starts = ui.words("party.starts", name=roster.name(opening.seat), count=opening.number)
        try:
            yield theme.GLIDE_SECONDS
            yield from self.opening.play(rounds, self._flight_rng(), tied)
            self.opening.crown(opening.seat)
            ui.audio.play("chirp-1")
            self.status = Status("flag", starts, theme.GREEN)
            yield _SHOW_STARTER_SECONDS
        finally:
            self.opening = self.status = None
            self.tray.show(opening.faces)
