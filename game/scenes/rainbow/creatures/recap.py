"""A finished game of Rainbow creatures, on the results and in the replay."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from game.bots.rainbow.review import richest_creature_turn
from game.rules.history import History
from game.rules.rainbow.creatures import Move, RainbowCreatures
from game.scenes.rainbow.creatures.view import CreatureState, CreatureView
from game.scenes.rainbow.recap import PointsRecap
from game.ui.rainbow.flat_table import FlatTable

_MOST_WOKEN = 12


class CreatureRecap(PointsRecap[RainbowCreatures, Move]):
    view: CreatureView

    def show_ending(self) -> None:
        """The winners' creatures wake once more."""
        state, flat = self.roster.state, FlatTable(self.roster.state)
        winners = set(state.outcome.winners if state.outcome else ())
        scored = (c for each in self.roster.match.history.states() for c in each.scored)
        won = sorted((c for c in scored if winners & set(c.seats)), key=lambda c: -c.points)
        woken = [creature.region for creature in won[:_MOST_WOKEN]]
        self.view.show(replace(CreatureState.showing(flat), woken=woken, faded=bool(woken)))

    def show_move(self, history: History[RainbowCreatures, Move]) -> None:
        state = history.state
        last = {tile.cell for move in history.played[-1:] for tile in move.tiles}
        self.view.show(replace(CreatureState.showing(FlatTable(state), state.scored), last=last))

    def richest_turn(self) -> Callable[[RainbowCreatures], Move | None]:
        return richest_creature_turn
