"""Berry Rush: turn tiles to close creatures round berries."""

from game.rules.rush.state import (
    CALM_BERRIES,
    MOST_MULTIPLIER,
    MOST_PLAYERS,
    Berry,
    Join,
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
    "CALM_BERRIES",
    "MOST_MULTIPLIER",
    "MOST_PLAYERS",
    "Berry",
    "Join",
    "Meal",
    "Move",
    "Refill",
    "Rush",
    "TimeUp",
    "Twist",
    "Way",
    "field_cells",
]
