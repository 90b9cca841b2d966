"""The party game and solo: two dice say what to do, and closed figures score."""

from game.rules.party.actions import (
    Action,
    Lay,
    Remove,
    Rotate,
    judge_lay,
    removable,
    rotatable,
)
from game.rules.party.dice import NUMBERS, Face, Opening, Roll, decide_opening
from game.rules.party.scoring import Closing, Verdict
from game.rules.party.state import SEATS, SHORT_SUPPLY, SUPPLY, Move, Party, Phase, QuickParty

__all__ = [
    "NUMBERS",
    "SEATS",
    "SHORT_SUPPLY",
    "SUPPLY",
    "Action",
    "Closing",
    "Face",
    "Lay",
    "Move",
    "Opening",
    "Party",
    "Phase",
    "QuickParty",
    "Remove",
    "Roll",
    "Rotate",
    "Verdict",
    "decide_opening",
    "judge_lay",
    "removable",
    "rotatable",
]
