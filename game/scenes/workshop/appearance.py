"""What a creation looks like, and what it is called."""

from __future__ import annotations

from dataclasses import replace

from game.content.creatures import creature, creatures
from game.rules.creation import Creation
from game.rules.outfit import Outfit
from game.scenes.common import creature_art
from game.ui.creatures.costume import DressedCreature
from game.ui.creatures.outfits import dress, dress_each
from game.ui.export.creature_picture import one_line
from game.ui.tiles.outlines import turned
from game.ui.words import Words


def shipped_key(creation: Creation) -> str | None:
    """The key of the shipped creature that this is, or None once its tiles or outfit differ."""
    # Only shipped files have stars, so a player's build of the same tiles does not match.
    if creation.outfit != Outfit() or "stars" not in dict(creation.notes):
        return None
    return next((c.key for c in creatures() if c.picture.board == creation.board), None)


def shipped_creature(key: str, angle: int) -> DressedCreature:
    """A shipped creature in its drawn costume, on a board at any angle."""
    upright = creature_art.dressed(key)
    costume, turn = upright.costume, (angle - upright.angle) % 360
    if not turn:
        return upright
    behind, coat, front = (
        f'<g transform="rotate({turn})">{layer}</g>'
        for layer in (costume.behind, costume.coat, costume.front)
    )
    places = ((eye, turned((eye.x, eye.y), turn)) for eye in costume.eyes)
    eyes = tuple(eye._replace(x=x, y=y) for eye, (x, y) in places)
    costume = replace(costume, behind=behind, coat=coat, front=front, eyes=eyes)
    return DressedCreature(upright.figures, angle, replace(costume, reach=2 * costume.reach))


def each_dressed(creation: Creation) -> list[DressedCreature]:
    key = shipped_key(creation)
    return [shipped_creature(key, creation.angle)] if key else dress_each(creation, creation.outfit)


def all_dressed(creation: Creation) -> DressedCreature:
    key = shipped_key(creation)
    return shipped_creature(key, creation.angle) if key else dress(creation, creation.outfit)


def translated(words: Words, creation: Creation) -> Creation:
    """A shipped creature gets its name in the player's language."""
    key = shipped_key(creation)
    named = key == creation.name.lower().replace(" ", "-")
    return replace(creation, name=creature(key).name(words.language)) if key and named else creation


def title(words: Words, creation: Creation) -> str:
    return one_line(creation.name) or words("workshop.nameless")
