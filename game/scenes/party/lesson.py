"""The party game's lesson: the dice, the scoring, and the tactics."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

from game.bots.party import choose
from game.content.lessons import lesson_record
from game.engine.scripts import Script
from game.rules.figures import figures
from game.rules.party import Action, Face, Lay, Move, Party, Remove, Roll, Rotate, Verdict
from game.scenes.common.app import App
from game.scenes.match.lesson import Exercise, Lesson
from game.scenes.match.mode import Hud
from game.scenes.match.screen import MatchScreen
from game.scenes.party.mode import PartyMode
from game.scenes.party.status_line import Status, StatusLine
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


def open_lesson(app: App) -> MatchScreen[Party, Move]:
    match = exercises()[0].match("party", _PLAYERS)
    return MatchScreen(app, match, partial(PartyMode, roll=lambda: _FIRST_ROLL), PartyLesson)


class PartyLesson(Lesson[Party, Move]):
    """After a tactic, the next player shows what it was good for."""

    def __init__(self, screen: MatchScreen[Party, Move], mode: PartyMode) -> None:
        super().__init__(screen, mode, exercises())
        self._party = mode

    def finish(self) -> Script:
        screen, throws = self.screen, self._party.throws
        if self.exercise.accepts in _TACTICS:
            self._party.show_position()
            reply, text = _reply(screen.state), screen.words("party.lesson.next")
            throws.status = Status("people", text, seats=(screen.state.seat,))
            yield from throws.play_roll(_NEXT_ROLL)
            yield from screen.turns.play_out(reply)
        yield from super().finish()

    def complete(self, hud: Hud) -> Hud:
        overlay = [w for w in hud.overlay if not (self.passed and isinstance(w, StatusLine))]
        return super().complete(replace(hud, overlay=overlay))
