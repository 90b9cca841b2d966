"""Who lives in a player's meadow. A creature is read only when its field is shown."""

from __future__ import annotations

import zlib
from collections.abc import Callable
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from game.content.creatures import chirp, creature, creatures
from game.content.road import RoadStep, all_steps
from game.rules.creation import Creation
from game.scenes.common import creature_art
from game.scenes.common.app import App
from game.scenes.puzzle.target import Target
from game.scenes.workshop.appearance import each_dressed
from game.storage.discoveries import Discoveries
from game.storage.road_progress import RoadProgress
from game.ui.creatures.costume import DressedCreature
from game.ui.export.creature_picture import one_line

_SWIMMER_ODDS = 4  # one in so many invented creatures takes to the water


class Resident(NamedTuple):
    dressed: DressedCreature
    name: str
    call: str
    swims: bool


def residents(app: App, discoveries: Discoveries) -> dict[str, Callable[[], Resident | None]]:
    """How to read each one, by key. The kinds take turns, each with its newest first."""
    player, gallery = discoveries.player, app.gallery
    known = {each.key for each in creatures()}
    found = [
        (found_key(key), partial(_read, discoveries.load_solved, key))
        for key in discoveries.solved()
    ]
    solved = [
        (key, partial(_shipped, key, app.ui.words.language))
        for key in reversed(player.medals)
        if key in known
    ]
    done = RoadProgress(app.saves, player).done
    small = [
        (step.key, partial(_of_the_road, step))
        for step in reversed(all_steps())
        if step.key in done and not step.shipped
    ]
    made = [
        (key, partial(_read, gallery.load, key))
        for key in gallery.newest_first()
        if key in player.creations
    ]
    rows = zip_longest(found, solved, made, small)
    return dict(entry for row in rows for entry in row if entry)


def found_key(key: str) -> str:
    """The key in the meadow of a solved egg, present or discovery."""
    return f"found/{key}"


def _shipped(key: str, language: str) -> Resident | None:
    found = creature(key)
    return Resident(creature_art.dressed(key), found.name(language), found.call, found.swims)


def _of_the_road(step: RoadStep) -> Resident | None:
    target = Target.of_step(step)
    return Resident(target.dressed, target.typed_name, target.sound, swims=False)


def _read(load: Callable[[str], Creation | None], key: str) -> Resident | None:
    """Of a picture with several creatures the largest comes, and of one with none nobody."""
    creation = load(key)
    dressed = each_dressed(creation) if creation else []
    if not (creation and dressed):
        return None
    name, outline = one_line(creation.name), dressed[0].outline
    swims = zlib.crc32(outline.encode()) % _SWIMMER_ODDS == 0
    return Resident(dressed[0], name, chirp(name or outline), swims)
