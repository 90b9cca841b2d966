"""The party game's lesson: the dice, the scoring, and the tactics."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

from pygame import Rect

from game.bots.party import choose
from game.content.lessons import lesson_record
from game.engine.input.intents import Pixel
from game.engine.scripts import Script
from game.rules.figures import figures
from game.rules.party import Action, Face, Lay, Move, Party, Remove, Roll, Rotate, Verdict
from game.scenes.common.app import App
from game.scenes.match.lesson import Exercise, Lesson
from game.scenes.party.status_line import Status
from game.scenes.party.table import PartyTable
from game.storage.records.party import read_action

_PLAYERS = 3
_GREEDY = 2
_FIRST_ROLL = Roll(Face.TWO, Face.FOUR)
# What the next player rolls, to show what a tactic was good for.
_NEXT_ROLL = Roll(Face.TWO, Face.REMOVE)


def _reply(party: Party) -> Action:
    return choose(party.play(_NEXT_ROLL), _GREEDY, seed=0)


def _next_scores(party: Party, move: Move) -> int:
    after = party.play(move)
    return max(after.play(_NEXT_ROLL).play(_reply(after)).gains)


def _scores(least: int) -> Callable[[Party, Move], bool]:
    return lambda party, move: max(party.play(move).gains) >= least


def _closes_a_ring(party: Party, move: Move) -> bool:
    return any(closing.verdict is Verdict.TOO_SMALL for closing in party.play(move).closings)


def _prepares(party: Party, move: Move) -> bool:
    return isinstance(move, Lay) and _next_scores(party, move) > 0


def _joins(party: Party, move: Move) -> bool:
    richest = max(figure.points for figure in figures(party.board))
    return isinstance(move, Rotate) and _next_scores(party, move) > richest


def _reopens(party: Party, move: Move) -> bool:
    opened = isinstance(move, Remove) and not figures(party.play(move).board)
    return opened and _next_scores(party, move) > 0


_GOALS: dict[str, Callable[[Party, Move], bool]] = {
    "0-dice": _scores(0),
    "1-close": _scores(3),
    "2-outlines-and-legs": _scores(4),
    "3-ring": _closes_a_ring,
    "4-prepare": _prepares,
    "5-rotate": _joins,
    "6-remove": _reopens,
}
_TACTICS = (_prepares, _joins, _reopens)


@cache
def exercises() -> list[Exercise[Party, Move]]:
    def load(name: str) -> Exercise[Party, Move]:
        record = lesson_record(f"party/{name}")
        key, solution = f"party.{name.partition('-')[2]}", read_action(record.notes["solution"])
        return Exercise(key, record.history.state, solution, _GOALS[name])

    return list(map(load, _GOALS))


class PartyLesson(Lesson[Party, Move], PartyTable):
    def __init__(self, app: App) -> None:
        super().__init__(app, "party", exercises(), _PLAYERS)

    def roll(self) -> Roll:
        return _FIRST_ROLL

    def narrate(self) -> Status | None:
        return None if self.passed else super().narrate()

    def seat_rect(self, seat: int) -> Rect:
        """A lesson has no cards, so the points fly to the line that names their winners."""
        return self.line

    def purse(self, seat: int) -> Pixel:
        return self.line.center

    def celebrate(self, before: Party, move: Move) -> Script:
        if self.exercise.accepts in _TACTICS:
            yield from PartyTable.celebrate(self, before, move)
            self.sync()
            move = _reply(self.state)
            self.record(_NEXT_ROLL)
            self.remark = Status(
                "people", self.words("party.lesson.next"), seats=(self.state.seat,)
            )
            yield from self.animation.run(self.show_roll(_NEXT_ROLL))
            yield from self.act_out(move)
            before = self.state
            self.record(move)
            self.sync()
        yield from super().celebrate(before, move)
