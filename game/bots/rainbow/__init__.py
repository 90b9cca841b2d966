"""Computer players for both shapes of the rainbow game."""

from game.bots.rainbow.players import LEVELS, choose

__all__ = ["LEVELS", "choose"]
