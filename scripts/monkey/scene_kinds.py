"""The kinds of scene that the game has, as its code defines them."""

from __future__ import annotations

import pkgutil
import re
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

import game.scenes
from game.engine.scene import Scene


def kind_of(scene: Scene) -> str:
    """Such as `match.Pause`."""
    return _name(type(scene))


def all_kinds() -> set[str]:
    """Every class of scene, but for the bases of others that no code calls by name."""
    modules = pkgutil.walk_packages(game.scenes.__path__, "game.scenes.")
    sources = (Path(str(import_module(module.name).__file__)) for module in modules)
    code = "".join(source.read_text(encoding="utf-8") for source in sources)
    called = set(re.findall(r"(?<!class )\b([A-Z]\w+)\(", code))
    return {_name(kind) for kind in _heirs(Scene) if kind.__name__ in called or not _heirs(kind)}


def coverage(reached: Iterable[str]) -> str:
    kinds = all_kinds()
    missed = sorted(kinds.difference(reached))
    played = f"played in {len(kinds) - len(missed)} of {len(kinds)} kinds of scene"
    return f"{played}, but not in {', '.join(missed)}" if missed else played


def _heirs(base: type) -> list[type]:
    direct: list[type] = base.__subclasses__()
    own = (heir for heir in direct if heir.__module__.startswith("game."))
    return [kind for heir in own for kind in (heir, *_heirs(heir))]


def _name(kind: type) -> str:
    return f"{kind.__module__.split('.')[2]}.{kind.__name__}"
