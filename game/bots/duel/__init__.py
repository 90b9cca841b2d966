"""The duel's computer opponents, and its coach."""

from game.bots.duel.levels import LEVELS, choose

__all__ = ["LEVELS", "choose"]
