"""Computer players for the party game and solo, and the rolling of the dice."""

from game.bots.party.levels import LEVELS, choose
from game.bots.party.rolls import roll_dice, roll_opening

__all__ = ["LEVELS", "choose", "roll_dice", "roll_opening"]
