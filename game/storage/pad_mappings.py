"""The buttons that players have set for their pads: for each model, the role of each control."""

from __future__ import annotations

from pathlib import Path
from typing import Literal, cast

from game.storage.files import versioned_json
from game.storage.files.save_store import SaveStore

Mappings = dict[str, dict[str, str]]

_NAME = "pads"
_Role = Literal[
    "up", "down", "left", "right", "select", "confirm", "take_back", "rotate", "pause", "hint",
    "rotate_left", "cycle",
]  # fmt: skip
_PadsFile = dict[str, dict[str, _Role]]


def load_pads(saves: SaveStore) -> Mappings:
    return cast(Mappings, saves.read_json(_NAME, _PadsFile) or {})


def save_pad(saves: SaveStore, model: str, mapping: dict[str, str]) -> None:
    saves.write_json(_NAME, load_pads(saves) | {model: mapping})


def read_pads(folder: Path) -> Mappings:
    """For a kiosk, which changes nothing in the folder. Raises `ValueError` with the cause."""
    path = folder / f"{_NAME}.json"
    try:
        return cast(Mappings, versioned_json.decode(path.name, path.read_bytes(), _PadsFile))
    except FileNotFoundError:
        return {}
    except (OSError, ValueError, RecursionError) as error:
        raise ValueError(f"{path} is not used: {error}") from error
