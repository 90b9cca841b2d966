"""The turn controller alone, with no window."""

import subprocess
import sys

import pytest

from game.engine.scripts import Scripts
from game.rules.duel import Duel
from game.rules.history import History
from game.scenes.match.turns import Advice, Phase, TurnController
from game.storage.matches import Match, Seat
from game.storage.records.notation import read_tiles

OPENING, REPLY = read_tiles("0,0@4 1,0@8"), read_tiles("2,0@12 2,-1@4")


class Recorder:
    """Display, policy and listener in one. It notes what it is told."""

    def __init__(self, *seats):
        self.told, self.verdict, self.stop_after = [], True, 99
        self.scripts = Scripts()
        self.match = Match("duel", History(Duel()), seats)
        self.turns = TurnController(self.match, self, self, self, self.scripts)
        self.turns.start()

    def __getattr__(self, name):
        def note(*args, **kwargs):
            self.told.append((name, *args))
            return iter(())

        return note

    def judge(self, move):
        with self.turns.judging():
            if self.verdict is None:
                yield lambda: self.verdict is not None
        return self.verdict

    def computer_move(self, strength):
        yield 1.0
        return REPLY

    def advice(self):
        yield 1.0
        return Advice(OPENING)

    def over(self):
        return self.match.history.cursor >= self.stop_after

    def wait(self):
        for _ in range(5):
            self.scripts.update(1.0)

    def names(self):
        return [name for name, *_ in self.told]


@pytest.fixture
def game():
    return Recorder(Seat(), Seat(strength=2))


def test_the_controller_needs_no_pygame():
    code = "import sys, game.scenes.match.turns; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_the_computer_answers_a_person_and_gives_the_turn_back(game):
    game.turns.confirm(OPENING)
    assert game.turns.phase is Phase.BUSY
    game.wait()
    assert game.match.history.moves == [OPENING, REPLY]
    assert ("act_out", REPLY) in game.told
    assert game.turns.awaiting


def test_undo_and_redo_step_over_the_computers_move(game):
    game.turns.confirm(OPENING)
    game.wait()
    game.turns.undo()
    assert (game.match.history.cursor, game.turns.can_undo) == (0, False)
    game.turns.redo()
    assert game.match.history.cursor == 2


def test_undo_stops_a_computer_that_is_thinking(game):
    game.turns.confirm(OPENING)
    game.turns.undo()
    game.wait()
    assert (game.match.history.cursor, game.turns.awaiting) == (0, True)


@pytest.mark.parametrize(
    ("move", "reason"), [(None, "nothing"), (read_tiles("0,0@4 3,0@4"), "apart")]
)
def test_an_illegal_move_is_refused_with_its_reason(game, move, reason):
    game.turns.confirm(move)
    name, refusal = game.told[-1]
    assert (name, refusal.reason, game.match.history.cursor) == ("move_refused", reason, 0)


def test_a_move_that_the_policy_rejects_is_not_played(game):
    game.verdict = False
    game.turns.confirm(OPENING)
    assert (game.match.history.cursor, game.turns.awaiting) == (0, True)


def test_a_slow_verdict_can_be_cancelled(game):
    game.verdict = None
    game.turns.confirm(OPENING)
    assert game.turns.phase is Phase.JUDGING
    game.turns.cancel_judging()
    game.verdict = True
    game.wait()
    assert (game.match.history.cursor, game.turns.awaiting) == (0, True)


def test_play_stops_where_the_policy_says(game):
    game.stop_after = 1
    game.turns.confirm(OPENING)
    game.wait()
    assert (game.match.history.cursor, game.names()[-1]) == (1, "finish")


def test_advice_lasts_for_one_turn(game):
    game.turns.seek_advice()
    game.wait()
    assert game.turns.advice == Advice(OPENING)
    game.turns.confirm(OPENING)
    assert game.turns.advice is None
