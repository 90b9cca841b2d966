"""A turn of the party game: throw the dice, choose one, and try out what it shows."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from random import Random

from pygame import Rect

from game.bots.party import choose, roll_dice, roll_opening
from game.engine.intents import Command, Intent, Pick, Rotate, Tap
from game.engine.scripts import Script
from game.rules.grid import Cell, Tile
from game.rules.party import Action, Face, Lay, Move, Opening, Party, Remove, Roll
from game.rules.party import Rotate as Rotation
from game.scenes.app import App
from game.scenes.match.flow import Advice, Thinking
from game.scenes.match.hex_table import HexTable
from game.scenes.party.forecast import Forecast, forecast
from game.scenes.party.opening import OpeningRoll, Round
from game.scenes.party.remarks import Remark
from game.scenes.party.show import Show
from game.scenes.party.tray import Offer, Tray
from game.scenes.party.trial import DieTrial, cells_of, face_of
from game.scenes.party.view import PartyView
from game.storage.matches import Match
from game.ui import theme
from game.ui.buttons import Button, Tone
from game.ui.widgets import Widget

_BEFORE_A_COMPUTER_THROWS = 0.35
_TO_SEE_A_TILE = 0.7
_TO_SEE_WHO_STARTS = 1.3


class Turns(HexTable[Party, Move]):
    trial_type, view_type = DieTrial, PartyView
    trial: DieTrial
    view: PartyView

    def __init__(self, app: App, match: Match[Party, Move]) -> None:
        super().__init__(app, match)
        self.show = Show(app.kit.clock)
        self.dice = Tray(app.kit)
        self.opening: OpeningRoll | None = None
        self.to_throw = False  # whether the dice wait for a person
        self.tumbling = False
        self.remark: Remark | None = None  # what an animation has to say

    @property
    def forecast(self) -> Forecast | None:
        if not (self.awaiting or self.trial.face):
            return None
        return forecast(self.words, self.state, self.trial.face, self.trial.action)

    # The dice.

    def prepare(self) -> Script:
        """A roll is recorded before it is shown, so that leaving the game cannot change it."""
        if self.state.dice:
            return
        self.sync()
        self.banner.hide()
        if not self.state.board:
            rounds, opening = roll_opening(self.state, self.app.rng)
            self.record(opening)
            yield from self.show.run(self._show_opening(rounds, opening))
            return
        yield from self._wait_for_throw()
        roll = self.roll()
        self.record(roll)
        yield from self.show.run(self.show_roll(roll))
        self._announce(roll)

    def roll(self) -> Roll:
        return roll_dice(self.app.rng)

    def throw(self) -> None:
        self.to_throw = False
        self.banner.hide()

    def pick(self, index: int) -> None:
        """Press a die."""
        if self.to_throw:
            self.throw()
        elif self.awaiting and self.state.dice:
            face = self.state.dice.faces[index]
            if obstacle := self.state.obstacle(face):
                self.refuse(obstacle)
            else:
                self.kit.audio.play("pick")
                self.banner.hide()
                self._use(face)

    def tray(self, rect: Rect) -> Iterator[Widget]:
        if self.state.board or (self.state.dice and not self.opening):
            yield from self.dice.buttons(rect, self._offers(), self.pick)

    def legend(self, rect: Rect) -> Iterable[Widget]:
        return super().legend(rect) if self.trial.count else ()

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

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Tap | Pick) or intent in (Command.SELECT, Command.CONFIRM):
            self.show.skip()
        on_the_table = self.kit.input.steering and self.focus == self.hand.name
        unturned = self.awaiting and self.trial.face is Face.ROTATE and not self.trial.tiles
        # The key that turns a tile does so here too, though none has been chosen yet.
        turns = isinstance(intent, Rotate) and on_the_table and unturned
        super().handle(Command.SELECT if turns else intent)

    # The action.

    def sync(self) -> None:
        self.to_throw, self.remark = False, None
        self.clear_table()
        self.trial.begin(self.state.board)
        if self.state.dice:
            self.dice.show(self.state.dice.faces)

    def begin_turn(self) -> None:
        self.trial.begin(self.state.board)
        if len(self.state.choices) == 1:
            self._use(self.state.choices[0])
        else:
            self.focus = "die-1"

    def show_trial(self) -> None:
        super().show_trial()
        view, trial, state = self.view, self.trial, self.state
        allowed = {Face.REMOVE: state.removable, Face.ROTATE: state.rotatable}
        view.glowing = allowed.get(trial.face, set()) if trial.face and not trial.tiles else set()
        view.sleepers = trial.shown if not trial.count else state.board
        ahead = self.forecast
        view.marks = ahead.marks if ahead else {}
        if self.advice and not trial.action:
            self.mark(cells_of(self._action(self.advice.move)))
        view.outlined = [
            (closing.figure.borders[0], theme.GREEN if closing.points else theme.ORANGE)
            for closing in (ahead.closings if ahead and not trial.lifted else ())
        ]
        if trial.action and self.awaiting:
            self.banner.hide()

    def tiles_left(self) -> int:
        return self.state.tiles_left - self.trial.drawn

    def drafted(self) -> Move | None:
        return self.trial.action if self.awaiting else None

    def confirm(self) -> None:
        focused = self.find(self.focus)
        if not self.awaiting or self.trial.face:
            super().confirm()
        elif (
            self.kit.input.steering
            and isinstance(focused, Button)
            and isinstance(focused.shortcut, Pick)
        ):
            focused.press(self.kit)
        else:
            self.refuse("no-die")

    def touch(self, cell: Cell) -> None:
        face = self.trial.face
        if self.to_throw:
            self.say("dice", self.words("party.throw-first"))
        elif not self.awaiting or (face and face.number):
            super().touch(cell)
        elif face is None:
            self.refuse("no-die")
        elif face is Face.REMOVE:
            self._try_removing(cell)
        elif cell in self.state.rotatable:
            self.kit.audio.play("rotate")
            self.hand.selected = cell
            self.trial.make(Rotation(Tile(cell, self.state.board[cell].next())))
        else:
            self.refuse("external" if cell in self.state.board else "no-tile", [cell])

    # The computer, and hints.

    def choose(self, level: int) -> Thinking[Move]:
        return (yield from self.think(choose, self.state, level, self.app.seed()))

    def act_out(self, move: Move) -> Script:
        return self.show.run(self._act_out(self._action(move)))

    def advise(self) -> Thinking[Advice[Move]]:
        move = yield from self.choose(self.seating.levels)
        face = face_of(self._action(move))
        scores = any(self.state.play(move).gains)
        reason = "score" if scores else "ends" if self.state.ends_game(face) else "lay"
        return Advice(move, f"party.hint.{reason if face.number else face.value}")

    def point_out(self, move: Move) -> None:
        action = self._action(move)
        if not self.trial.action:
            self._use(face_of(action))
        self.mark(cells_of(action))

    def try_out(self, move: Move) -> None:
        action = self._action(move)
        self.hand.selected = cells_of(action)[-1]
        self.trial.make(action)

    @staticmethod
    def _action(move: Move) -> Action:
        if isinstance(move, Opening | Roll):
            raise TypeError("a roll is not a choice")
        return move

    def _use(self, face: Face) -> None:
        self.focus = self.hand.name
        self.hand.let_go()
        self.trial.use(face)

    def _try_removing(self, cell: Cell) -> None:
        board = self.state.board
        if self.trial.action == Remove(cell):
            self.kit.audio.play("place")
            self.retract()
        elif cell in self.state.removable:
            self.kit.audio.play("remove")
            self.trial.make(Remove(cell))
        elif cell in board:
            self.refuse("internal" if board.surrounds(cell) else "split", [cell])
        else:
            self.refuse("no-tile", [cell])

    def _act_out(self, action: Action) -> Script:
        self.trial.use(face_of(action))
        if isinstance(action, Lay):
            yield from self.lay_one_by_one(action.tiles)
            return
        self.mark(cells_of(action))
        yield _TO_SEE_A_TILE
        self.kit.audio.play(face_of(action).value)
        self.trial.make(action)
        yield _TO_SEE_A_TILE

    def _offers(self) -> list[Offer]:
        dice, chosen = self.state.dice, self.trial.face
        if self.to_throw:
            return [Offer(self.words("party.die.throw"), beckons=True)] * 2
        if not dice or self.tumbling:
            return [Offer()] * 2 if self.tumbling else self.dice.idle()
        undecided = self.awaiting and chosen is None
        return [Offer.of(self.words, self.state, f, f is chosen, undecided) for f in dice.faces]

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
        self.kit.audio.play("doubles" if key == "doubles" else "warn")
        self.say(icon, self.words(f"say.party.{key}"), theme.ORANGE)
        if not self.mover.level:
            self.kit.speak(f"say.party.{key}")

    def _show_opening(self, rounds: list[dict[int, Face]], opening: Opening) -> Script:
        def tied(faces: Round) -> None:
            numbers = any(0 < face.number <= self.state.tiles_left for face in faces.values())
            text = self.words("party.opening.tie" if numbers else "party.opening.no-number")
            self.remark = Remark("restart", text, theme.ORANGE)

        colours = [self.seating.colour(seat) for seat in range(self.state.players)]
        self.opening = OpeningRoll(self.kit, colours)
        key = "party.opening" if self.state.players > 1 else "party.opening.solo"
        self.remark = Remark("dice", self.words(key))
        starts = self.words("party.starts", name=self.name(opening.seat), count=opening.number)
        try:
            yield theme.GLIDE
            yield from self.opening.play(rounds, self._manner(), tied)
            self.opening.crown(opening.seat)
            self.kit.audio.play("chirp-1")
            self.remark = Remark("flag", starts, theme.GREEN)
            yield _TO_SEE_WHO_STARTS
        finally:
            self.opening = self.remark = None
            self.dice.show(opening.faces)
