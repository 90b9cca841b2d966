"""The how-to-play of Rainbow creatures. Its pictures are the lesson's positions, solved."""

from __future__ import annotations

from dataclasses import replace

from game.rules.rainbow.creatures import Move, RainbowCreatures
from game.scenes.common.how_to import Slide
from game.scenes.match.lesson import Exercise
from game.scenes.rainbow.creatures.lessons import exercises
from game.scenes.rainbow.creatures.view import CreatureState, CreatureView
from game.scenes.rainbow.how_to import slide
from game.ui.context import Ui
from game.ui.rainbow.flat_table import FlatTable


def slides(ui: Ui) -> list[Slide]:
    close, join, cover, claim = exercises()
    pictures = {
        "two-tiles": replace(_solved(claim, pawn=False), scoring=()),
        "close": _solved(close),
        "join": _solved(join),
        "cover": _solved(cover),
        "claim": _solved(claim),
        "share": replace(_solved(claim), tried=frozenset()),
    }
    return [slide(key, CreatureView(ui, shown, inset=True)) for key, shown in pictures.items()]


def _solved(exercise: Exercise[RainbowCreatures, Move], *, pawn: bool = True) -> CreatureState:
    move = exercise.solution if pawn else exercise.solution._replace(pawn=None)
    after = exercise.state.play(move)
    shown = CreatureState.showing(FlatTable(after), after.scored)
    return replace(shown, tried={tile.cell for tile in move.tiles})
