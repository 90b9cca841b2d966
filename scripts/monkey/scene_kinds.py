"""The kinds of scene that the game has, as its code defines them."""

from __future__ import annotations

import pkgutil
from collections.abc import Iterable, Iterator
from importlib import import_module

import game.scenes
from game.engine.scene import Scene


def kind_of(scene: Scene) -> str:
    """Such as `match.Pause`."""
    return _name(type(scene))


def all_kinds() -> set[str]:
    """Every class of scene but those that are only bases of others."""
    for module in pkgutil.walk_packages(game.scenes.__path__, "game.scenes."):
        import_module(module.name)
    return {_name(kind) for kind in _leaves(Scene)}


def coverage(reached: Iterable[str]) -> str:
    kinds = all_kinds()
    missed = sorted(kinds.difference(reached))
    played = f"played in {len(kinds) - len(missed)} of {len(kinds)} kinds of scene"
    return f"{played}, but not in {', '.join(missed)}" if missed else played


def _leaves(base: type) -> Iterator[type]:
    heirs: list[type] = base.__subclasses__()
    heirs = [heir for heir in heirs if heir.__module__.startswith("game.")]
    for heir in heirs:
        yield from _leaves(heir)
    if not heirs:
        yield base


def _name(kind: type) -> str:
    return f"{kind.__module__.split('.')[2]}.{kind.__name__}"
