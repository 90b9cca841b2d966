"""Dealing again: for another game, and after an undo."""

from __future__ import annotations

import random
from collections import Counter
from dataclasses import replace
from typing import Any

from game.content.tile_sets import TileSetError, load_tile_sets
from game.rules.rainbow import RAINBOW, Rainbow, deal
from game.scenes.match.screen import MatchScreen


def deal_again(start: Rainbow, luck: random.Random) -> Rainbow:
    """A game like this one from the whole set. One with tiles of its own keeps those."""
    dealt, players = start.dealt, start.players
    try:
        tile_set = load_tile_sets()[start.shape.name]
    except TileSetError:  # the set-up names the fault
        tile_set = None
    if tile_set and tile_set.shape == start.shape and Counter(dealt) <= Counter(tile_set.tiles):
        for short in (False, True):
            game = deal(tile_set, players, luck, rainbows=RAINBOW in "".join(dealt), short=short)
            if len(game.dealt) == len(dealt):
                return game
    return Rainbow.begin(start.shape, players, start.tiles[0].face, luck.sample(dealt, len(dealt)))


def shuffle_undrawn(screen: MatchScreen[Any, Any]) -> None:
    """Shuffle the tiles that have gone back into the bag, so that an undo gives nothing away."""
    history = screen.match.history
    dealt, bag = history.state.dealt, history.state.bag
    order = dealt[: len(dealt) - len(bag)] + tuple(screen.app.rng.sample(bag, len(bag)))
    history.replay_from(replace(history.start, dealt=order))
    screen.turns.start()
