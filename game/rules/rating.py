"""A duel player's rating: the strength of the opponent against which they win half their games."""

from __future__ import annotations

from dataclasses import dataclass

WEAKEST, STRONGEST = 0.0, 5.0

# The odds of winning against an opponent that is one level weaker.
_ODDS_PER_LEVEL = 15
# How far a complete surprise moves the rating: far in the first games, and then less.
_FIRST_STEP, _LEAST_STEP = 1.2, 0.25


@dataclass(frozen=True)
class Rating:
    """It is on the scale of the computer's levels, and rests on so many `games`.

    >>> Rating().after(1, won=True), Rating().after(1, won=False)
    (Rating(strength=1.6, games=1), Rating(strength=0.4, games=1))
    """

    strength: float = 1.0
    games: int = 0

    def __post_init__(self) -> None:
        if not WEAKEST <= self.strength <= STRONGEST or self.games < 0:
            raise ValueError(f"a rating is from {WEAKEST} to {STRONGEST}, after 0 games or more")

    def after(self, opponent: float, *, won: bool) -> Rating:
        """As in Elo's system, but a draw counts as a game that was not won."""
        expected = 1 / (1 + _ODDS_PER_LEVEL ** (opponent - self.strength))
        step = max(_LEAST_STEP, _FIRST_STEP * 3 / (3 + self.games))
        strength = min(max(self.strength + step * (won - expected), WEAKEST), STRONGEST)
        return Rating(round(strength, 3), self.games + 1)
