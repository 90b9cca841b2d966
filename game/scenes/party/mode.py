"""The party game on the match screen: choose one of the dice, and try out what it shows."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence, Set
from dataclasses import replace

from game.bots.party import choose, roll_dice
from game.engine.input.intents import Command, Intent, Pick, Pixel, Rotate
from game.engine.scripts import Script, Skippable
from game.rules.grid import Cell, Tile
from game.rules.party import Action, Face, Lay, Move, Opening, Party, Remove, Roll
from game.rules.party import Rotate as Rotation
from game.scenes.common.background_job import ScriptReturning
from game.scenes.common.how_to import Slide
from game.scenes.match.goal_card import Goal, Tip, closed_creature
from game.scenes.match.layout import MatchLayout
from game.scenes.match.mode import Hud, MatchMode, hurries
from game.scenes.match.screen import MatchScreen
from game.scenes.match.seating import Roster, Seating
from game.scenes.match.turns import Advice
from game.scenes.party.best_figure import uses_every_tile
from game.scenes.party.count_out import CountOut
from game.scenes.party.draft import DieDraft, cells_of, face_of
from game.scenes.party.how_to import SLIDES
from game.scenes.party.hud import PartyHud
from game.scenes.party.last_turn import last_turn
from game.scenes.party.move_preview import MovePreview, preview_move
from game.scenes.party.recap import PartyRecap
from game.scenes.party.throws import Throws
from game.storage.best_scores import Entry, enter
from game.ui import theme
from game.ui.board.board_input import BoardInput
from game.ui.board.state import LastMove
from game.ui.board.view import BoardView
from game.ui.places.place import Place
from game.ui.widgets.buttons import Button

_SHOW_TILE_SECONDS = 0.7


class PartyMode(MatchMode[Party, Move]):
    """`roll` gives each turn's dice. By default they come from the game's generator."""

    can_undo_end = False

    def __init__(
        self, screen: MatchScreen[Party, Move], roll: Callable[[], Roll] | None = None
    ) -> None:
        ui, app = screen.ui, screen.app
        self.roster = Roster(ui.words, Seating(), screen.match)
        self.view = BoardView(ui)
        self.view.scenery = Place.PICNIC
        self.draft = DieDraft(self._show, self._touch)
        self.board_input = BoardInput(ui, self.view, self.draft)
        self._animation = Skippable(ui.clock)
        roll = roll or (lambda: roll_dice(app.rng))
        self.throws = Throws(screen, self.roster, self._animation, roll)
        self.count_out = CountOut(ui, self.view, self._score_at)
        self.party_hud = PartyHud(screen, self.roster, self.draft, self.throws, self.count_out)
        self._screen = screen
        self._ui = ui
        self._best_score_place: int | None = None

    @property
    def state(self) -> Party:
        return self.roster.state

    @property
    def preview(self) -> MovePreview | None:
        if not (self._screen.awaiting or self.draft.face):
            return None
        return preview_move(self._ui.words, self.state, self.draft.face, self.draft.action)

    # A turn.

    def show_position(self) -> None:
        self.throws.show_position()
        self.draft.begin(self.state.board)

    def before_turn(self) -> Script:
        if not self.state.dice:
            self.show_position()
            yield from self.throws.roll()

    def begin_turn(self) -> None:
        self.draft.begin(self.state.board)
        if len(self.state.choices) == 1:
            self._use(self.state.choices[0])
        else:
            self._screen.focus = "die-1"

    def drafted(self) -> Move | None:
        return self.draft.action if self._screen.awaiting else None

    def retract(self) -> None:
        self.draft.retract()

    def intercept(self, intent: Intent) -> Intent:
        if hurries(intent):
            self._animation.skip()
        screen, draft = self._screen, self.draft
        on_board = self._ui.input.uses_focus and screen.focus == self.board_input.name
        unturned = screen.awaiting and draft.face is Face.ROTATE and not draft.tiles
        # The key that turns a tile does so here too, though none has been chosen yet.
        return Command.SELECT if isinstance(intent, Rotate) and on_board and unturned else intent

    def act_out(self, move: Move) -> Script:
        return self._animation.run(self._act_out(_action(move)))

    def celebrate(self, before: Party, move: Move) -> Script:
        party = self.state
        self._enter_best_score()
        if self.view.camera.manual:  # whoever zoomed in has finished, and the others want to see
            self.view.camera.recentre()
        if party.closings:
            self._screen.banner.hide()
            yield from self._animation.run(self.count_out.run(before, party))
        if uses_every_tile(party):
            stage = self._screen.layout.viewport
            yield from self._animation.run(self.count_out.cheer_whole_set(party, stage))

    # Computers and hints.

    def choose(self, strength: int) -> ScriptReturning[Move]:
        seed = self._screen.app.seed()
        return (yield from self._screen.run_job(choose, self.state, strength, seed))

    def advise(self) -> ScriptReturning[Advice[Move]]:
        move = yield from self.choose(self.roster.seating.strengths)
        face = face_of(_action(move))
        scores = any(self.state.play(move).gains)
        reason = "score" if scores else "ends" if self.state.ends_game(face) else "lay"
        return Advice(move, f"party.hint.{reason if face.number else face.value}")

    def point_out(self, move: Move) -> None:
        if not self.draft.action:
            self._use(face_of(_action(move)))
        self._mark(_action(move))

    def try_out(self, move: Move) -> None:
        self.board_input.selected = cells_of(_action(move))[-1]
        self.draft.make(_action(move))

    # Round the board, and round the game.

    def hud(self, layout: MatchLayout) -> Hud:
        return self.party_hud.build(layout, self.preview, self._press_die, self._confirm)

    def new_game(self, *, rematch: bool) -> Party:
        return self.roster.match.history.start

    def goal(self, seat: int) -> Goal:
        return Goal("party.goal", closed_creature(self._ui))

    def tips(self) -> Iterator[Tip]:
        party = self.state
        if not party.board or self.draft.action:
            return
        if party.dice and Face.ROTATE in party.dice.faces and not party.rotatable:
            yield Tip("die-rotate", "party.tip.rotate")
        for seat in party.sharers[1:]:
            yield Tip("link", "party.tip.share", self.roster.name(seat))

    def how_to(self) -> Sequence[Slide]:
        return SLIDES

    def recap(self) -> PartyRecap:
        return PartyRecap(self._screen.app, self.roster, self.view, self._best_score_place)

    def _score_at(self, seat: int) -> Pixel:
        return self.party_hud.score_at(seat)

    def _press_die(self, index: int) -> None:
        screen, dice = self._screen, self.state.dice
        if self.throws.waiting:
            self.throws.throw()
        elif screen.awaiting and dice:
            if obstacle := self.state.obstacle(dice.faces[index]):
                screen.refuse(obstacle)
            else:
                self._ui.audio.play("pick")
                screen.banner.hide()
                self._use(dice.faces[index])

    def _confirm(self) -> None:
        """Until a die is chosen, the confirm key presses the die in focus."""
        screen = self._screen
        focused = screen.find(screen.focus) if self._ui.input.uses_focus else None
        if not screen.awaiting or self.draft.face:
            screen.confirm()
        elif isinstance(focused, Button) and isinstance(focused.shortcut, Pick):
            focused.press(self._ui)
        else:
            screen.refuse("no-die")

    def _use(self, face: Face) -> None:
        self._screen.focus = self.board_input.name
        self.board_input.cancel_drag()
        self.draft.use(face)
        self.board_input.cursor.keep_near(self._choosable())

    def _choosable(self) -> Set[Cell]:
        """The tiles to which the chosen die can be applied."""
        face = None if self.draft.tiles else self.draft.face
        if face is Face.REMOVE:
            return self.state.removable
        return self.state.rotatable if face is Face.ROTATE else frozenset()

    def _show(self) -> None:
        draft, preview, awaiting = self.draft, self.preview, self._screen.awaiting
        closings = preview.closings if preview and not draft.lifted else ()
        state = replace(
            draft.board_state(editable=awaiting),
            marks=preview.marks if preview else {},
            choosable=self._choosable(),
            last_move=self._last_move(),
            asleep=self.state.board if draft.count else draft.shown,
            outlined=[
                (closing.figure.borders[0], theme.GREEN if closing.points else theme.ORANGE)
                for closing in closings
            ],
        )
        self.view.show(state, fly=bool(draft.tiles) and not awaiting)
        if (advice := self._screen.turns.advice) and not draft.action:
            self._mark(_action(advice.move))
        if draft.action and awaiting:
            self._screen.banner.hide()

    def _last_move(self) -> LastMove | None:
        turn = last_turn(self.roster.match.history)
        if not turn:
            return None
        cells, rotated = frozenset(cells_of(turn.action)), isinstance(turn.action, Rotation)
        return LastMove(cells, self.roster.colour(turn.seat), rotated)

    def _mark(self, action: Action) -> None:
        marks = dict.fromkeys(cells_of(action), theme.PURPLE)
        self.view.show(replace(self.view.state, marks=marks))

    def _touch(self, cell: Cell) -> None:
        screen, face, board = self._screen, self.draft.face, self.state.board
        if self.throws.waiting:
            screen.say("dice", self._ui.words("party.throw-first"))
        elif not screen.awaiting:
            return
        elif face is None:
            screen.refuse("no-die")
        elif face.number:
            screen.refuse(*self.draft.refusal(cell))
        elif face is Face.REMOVE:
            self._try_removing(cell)
        elif cell in self.state.rotatable:
            self._ui.audio.play("rotate")
            self.board_input.selected = cell
            self.draft.make(Rotation(Tile(cell, board[cell].next())))
        else:
            screen.refuse("external" if cell in board else "no-tile", [cell])

    def _try_removing(self, cell: Cell) -> None:
        board = self.state.board
        if self.draft.action == Remove(cell):
            self._ui.audio.play("place")
            self.retract()
        elif cell in self.state.removable:
            self._ui.audio.play("remove")
            self.draft.make(Remove(cell))
        elif cell in board:
            self._screen.refuse("internal" if board.surrounds(cell) else "split", [cell])
        else:
            self._screen.refuse("no-tile", [cell])

    def _act_out(self, action: Action) -> Script:
        self.draft.use(face_of(action))
        if isinstance(action, Lay):
            yield from self.draft.lay_one_by_one(action.tiles, self._ui.audio)
            return
        self._mark(action)
        yield _SHOW_TILE_SECONDS
        self._ui.audio.play(face_of(action).value)
        self.draft.make(action)
        yield _SHOW_TILE_SECONDS

    def _enter_best_score(self) -> None:
        party, match = self.state, self.roster.match
        seat, tiles = match.seats[0], match.history.start.tiles_left
        fair = not (match.assisted or party.spare_tiles or seat.by_computer)
        if party.outcome and party.players == 1 and fair:
            face = self.roster.seating.face_key(0, seat)
            entry = Entry(party.scores[0], seat.name, face, uses_every_tile(party))
            self._best_score_place = enter(self._screen.app.saves, tiles, entry)


def _action(move: Move) -> Action:
    if isinstance(move, Opening | Roll):
        raise TypeError("a roll is not a choice")
    return move
