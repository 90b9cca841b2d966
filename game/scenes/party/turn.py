"""A turn of the party game: choose one of the dice, and try out what it shows."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from pygame import Rect

from game.bots.party import choose
from game.engine.input.intents import Command, Intent, Pick, Pixel, Rotate, Tap
from game.engine.scripts import Script
from game.rules.grid import Cell, Tile
from game.rules.party import Action, Face, Lay, Move, Opening, Remove, Roll
from game.rules.party import Rotate as Rotation
from game.scenes.common.thinking import Thinking
from game.scenes.match.flow import Advice
from game.scenes.party.dice_tray import Offer
from game.scenes.party.draft import DieDraft, cells_of, face_of
from game.scenes.party.move_preview import MovePreview, forecast
from game.scenes.party.throws import Throws
from game.scenes.party.view import PartyView
from game.ui import theme
from game.ui.widgets.basic import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.guiding_hand import rim

_TO_SEE_A_TILE = 0.7


class Turns(Throws):
    trial_type, view_type = DieDraft, PartyView
    trial: DieDraft
    view: PartyView

    @property
    def forecast(self) -> MovePreview | None:
        if not (self.awaiting or self.trial.face):
            return None
        return forecast(self.words, self.state, self.trial.face, self.trial.action)

    # The dice.

    def pick(self, index: int) -> None:
        """Press a die."""
        if self.to_throw:
            self.throw()
        elif self.awaiting and self.state.dice:
            face = self.state.dice.faces[index]
            if obstacle := self.state.obstacle(face):
                self.refuse(obstacle)
            else:
                self.ui.audio.play("pick")
                self.banner.hide()
                self._use(face)

    def tray(self, rect: Rect) -> Iterator[Widget]:
        if self.state.board or (self.state.dice and not self.opening):
            yield from self.dice.buttons(rect, self._offers(), self.pick)

    def legend(self, rect: Rect) -> Iterable[Widget]:
        return super().legend(rect) if self.trial.count else ()

    def next_step(self) -> Pixel | None:
        if self.beginning and self.to_throw:
            return rim(self.layout.confirm)
        if self.beginning and self.awaiting and self.state.dice and not self.trial.face:
            die = self.find(f"die-{self.state.dice.faces.index(self.state.choices[0]) + 1}")
            return die.rect.center if die else None
        return super().next_step()

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Tap | Pick) or intent in (Command.SELECT, Command.CONFIRM):
            self.animation.skip()
        on_the_table = self.ui.input.steering and self.focus == self.board_input.name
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
            self.ui.input.steering
            and isinstance(focused, Button)
            and isinstance(focused.shortcut, Pick)
        ):
            focused.press(self.ui)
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
            self.ui.audio.play("rotate")
            self.board_input.selected = cell
            self.trial.make(Rotation(Tile(cell, self.state.board[cell].next())))
        else:
            self.refuse("external" if cell in self.state.board else "no-tile", [cell])

    # The computer, and hints.

    def choose(self, level: int) -> Thinking[Move]:
        return (yield from self.think(choose, self.state, level, self.app.seed()))

    def act_out(self, move: Move) -> Script:
        return self.animation.run(self._act_out(self._action(move)))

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
        self.board_input.selected = cells_of(action)[-1]
        self.trial.make(action)

    @staticmethod
    def _action(move: Move) -> Action:
        if isinstance(move, Opening | Roll):
            raise TypeError("a roll is not a choice")
        return move

    def _use(self, face: Face) -> None:
        self.focus = self.board_input.name
        self.board_input.let_go()
        self.trial.use(face)
        self.board_input.cursor.keep_near(self.view.glowing)

    def _try_removing(self, cell: Cell) -> None:
        board = self.state.board
        if self.trial.action == Remove(cell):
            self.ui.audio.play("place")
            self.retract()
        elif cell in self.state.removable:
            self.ui.audio.play("remove")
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
        self.ui.audio.play(face_of(action).value)
        self.trial.make(action)
        yield _TO_SEE_A_TILE

    def _offers(self) -> list[Offer]:
        dice, chosen = self.state.dice, self.trial.face
        if self.to_throw:
            return [Offer(self.words("party.die.throw"), beckons=True)] * 2
        if not dice or self.tumbling:
            return [Offer()] * 2 if self.tumbling else self.dice.idle()
        undecided = self.awaiting and chosen is None
        offers = [Offer.of(self.words, self.state, f, undecided) for f in dice.faces]
        if chosen and chosen in dice.faces:  # of doubles, only one die is used
            index = dice.faces.index(chosen)
            offers[index] = replace(offers[index], chosen=True, laid=self.trial.drawn)
        return offers
