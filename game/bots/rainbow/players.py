"""The three levels: one that glances, one that is greedy, and one that looks at the reply."""

from __future__ import annotations

import heapq
import random
from collections import Counter
from collections.abc import Iterator, Sequence

from game.bots.budget import Budget
from game.bots.rainbow.prospects import Prospect, promise, prospects
from game.rules.game import IllegalMove
from game.rules.rainbow import Move, Rainbow, Spot
from game.rules.rainbow.table import Site

LEVELS = (1, 2, 3)

_SECONDS = 0.9
_GLANCED_SITES = 3
_CANDIDATES = 12
_CANDIDATES_AT_ONE_PLACE = 2
_REPLY_SITES = 10
# A guarded field scores about once on each of its owner's turns, but not for ever: regions merge.
_TURNS_AHEAD = 10


def choose(state: Rainbow, level: int, seed: int, seconds: float | None = None) -> Move:
    """The computer's move.

    A seed repeats it, unless `seconds` cut the thinking short. By default they are just under one.
    """
    if level not in LEVELS:
        raise ValueError(f"the level must be from {LEVELS[0]} to {LEVELS[-1]}, not {level}")
    budget = Budget(seconds=_SECONDS if seconds is None else seconds)
    sites = state.sites()
    if state.outcome:
        raise IllegalMove("over", "the game is already over")
    if not sites:
        raise IllegalMove("table-full", "the table has no room for another tile")
    # Among equal moves the first is taken, so this is what varies the play.
    random.Random(f"{seed}/{len(state.tiles)}").shuffle(sites)
    if level == 1:
        sites = _glance(sites)
    options = list(prospects(state, _in_time(sites, budget)))
    if level < LEVELS[-1]:
        return max(options, key=lambda option: option.points).move
    return _look_ahead(state, options, budget)


def _in_time(sites: Sequence[Site], budget: Budget) -> Iterator[Site]:
    """As many sites as there is time for, and at least up to one that takes any tile."""
    for site in sites:
        yield site
        if site.level == 1 and budget.out_of_time:
            return


def _glance(sites: list[Site]) -> list[Site]:
    """The first sites, up to a few on the bare table, where any tile fits."""
    bare = [index for index, site in enumerate(sites) if site.level == 1]
    return sites[: bare[:_GLANCED_SITES][-1] + 1]


def _look_ahead(state: Rainbow, options: Sequence[Prospect], budget: Budget) -> Move:
    """The candidate that does best after the next player's best reply.

    That player's hand lies open, and the tile that the mover draws is never looked at.
    """
    worth = _field_worth(state)
    candidates = _candidates(options, worth)
    best, best_value = candidates[0], float("-inf")
    for candidate in candidates if state.turns_left > 1 else ():
        value = candidate.points - _best_reply(state.play(candidate.move), budget)
        if budget.out_of_time:
            break
        if state.players > 2:
            value = _among_many(value, candidate, worth, state.players)
        if value > best_value:
            best, best_value = candidate, value
    return best.move


def _among_many(duel_value: float, candidate: Prospect, worth: float, players: int) -> float:
    """With more seats, the next player is only one of the rivals, and the reply weighs less."""
    share = 1 / (players - 1)
    return share * duel_value + (1 - share) * _value(candidate, worth)


def _candidates(options: Sequence[Prospect], worth: float) -> list[Prospect]:
    """The options that look best at first sight, spread over several places."""
    seen: Counter[Spot] = Counter()
    candidates: list[Prospect] = []
    for option in sorted(options, key=lambda option: -_value(option, worth)):
        seen[option.move.place] += 1
        if seen[option.move.place] <= _CANDIDATES_AT_ONE_PLACE:
            candidates.append(option)
    return candidates[:_CANDIDATES]


def _best_reply(state: Rainbow, budget: Budget) -> float:
    worth = _field_worth(state)
    faces = state.faces()
    sites = [site for site in state.sites() if any(map(site.fits, faces))]
    promises = {site: promise(state, site) for site in _in_time(sites, budget)}
    replies = prospects(state, heapq.nlargest(_REPLY_SITES, promises, key=promises.__getitem__))
    return max((_value(reply, worth) for reply in replies), default=0)


def _field_worth(state: Rainbow) -> float:
    """The points that one guarded field may still bring after this turn."""
    return min(_TURNS_AHEAD, (state.turns_left - 1) / state.players)


def _value(prospect: Prospect, worth: float) -> float:
    return prospect.points + worth * (prospect.guarded - prospect.opposed)
