"""What a creation looks like, and what it is called."""

from __future__ import annotations

from game.rules.creation import Creation
from game.rules.outfit import Outfit
from game.scenes import cast
from game.storage.creatures import creatures
from game.ui.costume import Dressed
from game.ui.keepsake import one_line
from game.ui.wardrobe import dress, dress_each
from game.ui.words import Words


def shipped(creation: Creation) -> str | None:
    """The key of the game's own creature that this is, as long as nobody has changed it."""
    if creation.outfit != Outfit():
        return None
    return next((c.key for c in creatures() if c.picture == creation.picture), None)


def each_dressed(creation: Creation) -> list[Dressed]:
    key = shipped(creation)
    return [cast.dressed(key)] if key else dress_each(creation, creation.outfit)


def all_dressed(creation: Creation) -> Dressed:
    key = shipped(creation)
    return cast.dressed(key) if key else dress(creation, creation.outfit)


def title(words: Words, creation: Creation) -> str:
    """Its name. That of one of the game's own creatures is translated."""
    key = f"say.creature.{creation.name.replace(' ', '-')}"
    return words(key) if key in words else one_line(creation.name) or words("workshop.nameless")
