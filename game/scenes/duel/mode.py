"""The duel on the match screen."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.bots.duel import LEVELS, choose, coach
from game.bots.duel.just_right import choose_at
from game.engine.input.intents import Intent, Pick
from game.engine.scripts import Script
from game.rules.duel import Duel, Move, OutOfTime, Resignation
from game.rules.grid import Cell, Colour
from game.scenes.common.background_job import ScriptReturning
from game.scenes.common.creature_art import with_awake
from game.scenes.common.how_to import Slide
from game.scenes.duel import game_clock, hud
from game.scenes.duel.coaching import (
    Objection,
    coached,
    immediate_loss,
    objection_to,
    with_threats,
    wrongly_turned,
)
from game.scenes.duel.draft import PairDraft
from game.scenes.duel.first_player_draw import FirstPlayerDraw
from game.scenes.duel.how_to import SLIDES
from game.scenes.duel.recap import DuelRecap
from game.scenes.duel.remarks import Remarks
from game.scenes.duel.seating import DuelSeating
from game.scenes.match.goal_card import Goal, closed_creature
from game.scenes.match.layout import MatchLayout
from game.scenes.match.mode import Hud, MatchMode, hurries
from game.scenes.match.screen import MatchScreen
from game.scenes.match.seating import Roster
from game.scenes.match.turns import Advice
from game.storage.matches import JUST_RIGHT
from game.storage.results import results_of
from game.ui import theme
from game.ui.board.board_input import BoardInput
from game.ui.board.state import LastMove
from game.ui.board.view import BoardView
from game.ui.creatures.portraits import Mood
from game.ui.widgets.basic import Widget
from game.ui.widgets.buttons import Tone
from game.ui.widgets.character import Character, Holding
from game.ui.widgets.tile_supply import TileSupply

_SAVE_CLOCK_EVERY_SECONDS = 10
_SHOW_WINNER_SECONDS = 1.9
_REMARKS = {Mood.THINKING: "thinks", Mood.HAPPY: "attacks", Mood.WORRIED: "worries"}


class DuelMode(MatchMode[Duel, Move]):
    """In a lesson, `learner` is the seat that learns."""

    def __init__(self, screen: MatchScreen[Duel, Move], *, own_faces: bool = False) -> None:
        ui, match = screen.ui, screen.match
        self.roster = Roster(ui.words, DuelSeating(own_faces=own_faces), match)
        self.view = BoardView(ui)
        self.draft = PairDraft(self._show, self._touch)
        self.board_input = BoardInput(ui, self.view, self.draft)
        self.attacks: list[Move] = []  # the turns by which the mover is about to lose
        self.learner: int | None = None
        self.opponents = {
            index: Remarks(ui, self.roster.seating.face_key(index, seat))
            for index, seat in enumerate(match.seats)
            if seat.by_computer
        }
        self._screen = screen
        self._ui = ui
        self._marks: dict[Cell, str] = {}
        self._objection: Objection | None = None  # on show until the draft changes
        self._first_player: FirstPlayerDraw | None = None

    @property
    def state(self) -> Duel:
        return self.roster.state

    def coached(self, index: int) -> bool:
        return coached(self.roster.match, index)

    def mood(self, index: int) -> Mood:
        return hud.mood(self.roster, index, self._active, attacked=bool(self.attacks))

    # A turn.

    def show_position(self) -> None:
        self._drop_objection()
        self.attacks = coach.attacks(self.state)
        learner_attacks = self.learner not in (None, self.state.seat)
        cells = [tile.cell for move in self.attacks for tile in move] if learner_attacks else []
        self._marks = dict.fromkeys(cells, theme.GREEN)
        self.draft.begin(self.state.board)
        for index, opponent in self.opponents.items():
            opponent.remark_on(self._remark(index))

    def begin_turn(self) -> None:
        self._marks = self._turn_marks()
        self.draft.begin(self.state.board, min(2, self.state.tiles_left))
        if self.attacks and self.coached(self.state.seat):
            self._ui.audio.play("warn")
            if self.learner is None:  # a lesson's caption tells of the attack
                key = "say.coach.cornered" if coach.cornered(self.state) else "say.coach.attack"
                self._screen.say("shield", self._ui.words(key), theme.RED)
                self._ui.speak(key)

    def drafted(self) -> Move | None:
        return self.draft.tiles if self._screen.awaiting and self.draft.tiles else None

    def retract(self) -> None:
        self.draft.retract()

    def intercept(self, intent: Intent) -> Intent | None:
        if self._first_player and hurries(intent) and not isinstance(intent, Pick):
            self._first_player = None
            self._screen.turns.start()
            return None
        return intent

    def warns_of(self, move: Move) -> bool:
        if self._objection or not self.coached(self.state.seat):
            return False
        if objection := objection_to(self.roster.match, move):
            self.show_objection(objection)
            self._ui.audio.play("warn")
            lines = map(self._ui.words, (objection.key, "coach.anyway"))
            self._screen.say("shield", "\n".join(lines), theme.RED)
            self._ui.speak(objection.key)
        return objection is not None

    def resignation(self) -> Move:
        return Resignation()

    def pass_time(self, dt: float) -> None:
        match, seat, screen = self.roster.match, self.state.seat, self._screen
        before = match.seconds_left(seat)
        if before is None:
            return
        match.seconds_used[seat] = match.seconds_used.get(seat, 0) + dt
        shown = math.ceil(before - dt)
        if shown <= 0:
            screen.turns.confirm(OutOfTime())
        elif shown < math.ceil(before):
            screen.refresh()
            if shown == game_clock.HURRY_SECONDS:
                self._ui.audio.play("warn")
            if shown % _SAVE_CLOCK_EVERY_SECONDS == 0:
                screen.save_clock()

    def is_unwise(self, move: Move) -> bool:
        return bool(self._objection or immediate_loss(self.state, move))

    def show_objection(self, objection: Objection) -> None:
        self._objection = objection
        self._show()

    def act_out(self, move: Move) -> Script:
        return self.draft.lay_one_by_one(move, self._ui.audio)

    def celebrate(self, before: Duel, move: Move) -> Script:
        if self.state.closed:
            self._ui.audio.play("close")
            self.view.show(with_awake(self.view.state, self.state.closed))
            yield self._ui.clock.duration(_SHOW_WINNER_SECONDS)

    # Computers and hints.

    def choose(self, strength: int) -> ScriptReturning[Move]:
        app, seats = self._screen.app, self.roster.match.seats
        if strength != JUST_RIGHT:
            return self._screen.run_job(choose, self.state, strength, app.seed())
        other = seats[self.state.mover.other]
        if other.strength in LEVELS:
            return self.choose(other.strength)
        rating = results_of(app.saves, app.family, other).rating
        return self._screen.run_job(choose_at, self.state, rating.strength, app.seed())

    def advise(self) -> ScriptReturning[Advice[Move]]:
        hint = yield from self._screen.run_job(coach.hint, self.state, self._screen.app.seed())
        hopeless = coach.loses_at_once(self.state, hint.move)
        return Advice(hint.move, f"duel.hint.{'too-late' if hopeless else hint.reason}")

    def point_out(self, move: Move) -> None:
        self._marks = self._turn_marks()
        self._show()
        tried = self.draft.tiles
        if self._to_turn() and dict(tried).keys() <= dict(move).keys():
            self._screen.say("rotate", self._ui.words("say.duel.only-turn"), theme.PURPLE)
            self._screen.banner.extend()
            self._ui.speak("say.duel.only-turn")

    def try_out(self, move: Move) -> None:
        self._drop_objection()
        self._marks = {}
        self.draft.set(move)
        if advice := self._screen.turns.advice:
            self._screen.say("hint", self._ui.words(advice.reason), theme.PURPLE)

    # Round the board, and round the game.

    def hud(self, layout: MatchLayout) -> Hud:
        supply = TileSupply(layout.supply, self.state.tiles_left - len(self.draft.tiles))
        confirm = self._screen.confirm_button()
        if self._objection and self.coached(self.state.seat):
            confirm.tone, confirm.icon = Tone.DANGER, "warning"
        if self._first_player:
            self._first_player.rect, self._first_player.source = layout.viewport, supply.pile.center
        return Hud(
            viewports=[layout.viewport],
            banner_area=layout.tray if self._ui.m.portrait else layout.banner,
            seats=list(self._characters(layout)),
            supply=supply,
            main_button=confirm,
            tray=list(self._clocks(layout)),
            below=self._screen.control_hints(),
            overlay=[self._first_player] if self._first_player else [],
        )

    def intro(self) -> Script:
        self._first_player = FirstPlayerDraw(self._ui, self.roster.colour(self.state.seat))
        return self._draw_first_player(self._first_player)

    def new_game(self, *, rematch: bool) -> Duel:
        start = self.roster.match.history.start
        return replace(start, mover=start.mover.other) if rematch else start

    def goal(self, seat: int) -> Goal:
        return Goal("duel.goal", closed_creature(self._ui, Colour(seat)))

    def how_to(self) -> Sequence[Slide]:
        return SLIDES

    def recap(self) -> DuelRecap:
        return DuelRecap(self._screen.app, self.roster, self.view)

    @property
    def _active(self) -> int | None:
        return None if self._first_player else self.roster.to_move

    def _characters(self, layout: MatchLayout) -> Iterator[Character]:
        attacked, total = bool(self.attacks), min(2, self.state.tiles_left)
        characters = hud.characters(self.roster, layout, self._active, attacked=attacked)
        for index, character in enumerate(characters):
            if character.active:
                self.roster.hand_tiles(character, Holding(total - len(self.draft.tiles), total))
                if self._objection:
                    character.status = self._ui.words("coach.look-again")
            if index in self.opponents:
                character.remark = self.opponents[index].text
            elif self.roster.match.seconds_left(index) is not None:
                character.remark = ""  # the clock takes the bubble's room
            yield character

    def _clocks(self, layout: MatchLayout) -> Iterator[Widget]:
        for index, seat in enumerate(layout.seats):
            if (seconds := self.roster.match.seconds_left(index)) is not None:
                rect = self._ui.m.box(*game_clock.SIZE, midtop=seat.move(0, self._ui.m(26)).midtop)
                yield game_clock.GameClock(rect, seconds, index == self._active)

    def _remark(self, index: int) -> str:
        """What an opponent says just now. In a lesson it keeps quiet while the task is read."""
        begun = self.roster.match.history.cursor
        if self.learner is not None and not begun:
            return ""
        if self.state.winner is not None:
            return "wins" if index == self.state.winner else "loses"
        return _REMARKS.get(self.mood(index), "" if begun else "greets")

    def _draw_first_player(self, draw: FirstPlayerDraw) -> Script:
        yield 0.25
        yield from draw.draw_and_flip()
        name = self.roster.name(self.state.seat)
        self._screen.say("flag", self._ui.words("duel.starts", name=name), theme.GREEN)
        yield 0.9
        self._first_player = None
        self.show_position()

    def _show(self) -> None:
        draft, awaiting = self.draft, self._screen.awaiting
        if self._objection and set(self._objection.move) != set(draft.others(draft.lifted)):
            self._drop_objection()
            self._marks = self._turn_marks()
        state = replace(
            draft.board_state(editable=awaiting), marks=self._marks, last_move=self._pinned()
        )
        if self._objection:
            state = self._objection.shown_on(state, self.state.board)
        elif self.learner is not None and awaiting and self.coached(self.state.seat):
            state = with_threats(state, self.state, self.attacks)
        self.view.show(state, fly=bool(draft.tiles) and not awaiting)

    def _to_turn(self) -> frozenset[Cell]:
        advice = self._screen.turns.advice
        return wrongly_turned(self.draft.tiles, advice.move if advice else ())

    def _pinned(self) -> LastMove | None:
        """The last turn, unless a hint says to turn tiles."""
        history = self.roster.match.history
        if cells := self._to_turn():
            return LastMove(cells, theme.PURPLE, rotated=True)
        if not history.cursor or self.state.outcome:
            return None
        cells = frozenset(tile.cell for tile in history.played[-1])
        return LastMove(cells, self.roster.colour(self.state.mover.other))

    def _turn_marks(self) -> dict[Cell, str]:
        """An attack in orange, and a hint in purple."""
        advice = self._screen.turns.advice
        marked = {
            theme.THREAT: self.attacks if self.coached(self.state.seat) else [],
            theme.PURPLE: [advice.move] if advice else [],
        }
        return {
            tile.cell: colour for colour, moves in marked.items() for move in moves for tile in move
        }

    def _drop_objection(self) -> None:
        if self._objection:
            self._objection = None
            self._screen.banner.hide()

    def _touch(self, cell: Cell) -> None:
        if self._screen.awaiting:
            self._screen.refuse(*self.draft.refusal(cell))
