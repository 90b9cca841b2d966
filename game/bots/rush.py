"""Berry Rush's computer player and hint: the most points for each twist."""

from __future__ import annotations

from game.rules.rush import Rush, Way
from game.rules.rush.plans import Plan, shortest_plan


def best_plan(rush: Rush, seat: int, most_twists: int = 3) -> Plan | None:
    """Against others, it leaves their young players' berries alone."""
    rivals = rush.young - {seat} if rush.way is Way.VERSUS else frozenset()
    plans = (shortest_plan(rush.board, berry.corner, most_twists) for berry in rush.berries)

    def worth(plan: Plan) -> float:
        eaten = [berry for berry in rush.berries if berry.corner in plan.corners]
        if any(berry.owner in rivals for berry in eaten):
            return 0
        return len(eaten) ** 2 / len(plan.twists)

    return max(filter(None, plans), key=worth, default=None)
