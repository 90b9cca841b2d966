"""Berry Rush: turn tiles to close creatures round berries."""

from game.rules.rush.state import (
    MOST_MULTIPLIER,
    MOST_PLAYERS,
    Berry,
    Meal,
    Move,
    Refill,
    Rush,
    TimeUp,
    Twist,
    Way,
    field_cells,
)

__all__ = [
    "MOST_MULTIPLIER",
    "MOST_PLAYERS",
    "Berry",
    "Meal",
    "Move",
    "Refill",
    "Rush",
    "TimeUp",
    "Twist",
    "Way",
    "field_cells",
]
