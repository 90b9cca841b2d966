"""The buttons that players have set for their pads: for each model, the role of each control."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

from game.storage.files.save_store import VERSION, SaveStore

Mappings = dict[str, dict[str, str]]

_NAME = "pads"
_ROLES = {
    "up",
    "down",
    "left",
    "right",
    "select",
    "confirm",
    "take_back",
    "rotate",
    "pause",
    "hint",
    "rotate_left",
    "cycle",
}


def load_pads(saves: SaveStore) -> Mappings:
    return saves.read_json(_NAME, _parse) or {}


def save_pad(saves: SaveStore, model: str, mapping: dict[str, str]) -> None:
    saves.write_json(_NAME, load_pads(saves) | {model: mapping})


def read_pads(folder: Path) -> Mappings:
    """For a kiosk, which changes nothing in the folder. Raises `ValueError` with the cause."""
    path = folder / f"{_NAME}.json"
    try:
        envelope = json.loads(path.read_bytes())
        if envelope["version"] != VERSION:
            raise ValueError("it is from another version of the game")
        return _parse(envelope["data"])
    except FileNotFoundError:
        return {}
    except (OSError, ValueError) as error:
        raise ValueError(f"{path} is not used: {error}") from error
    except (LookupError, TypeError, AttributeError, RecursionError) as error:
        raise ValueError(f"{path} is not used: it does not list pads and their buttons") from error


def _parse(data: dict[str, Any]) -> Mappings:
    for mapping in data.values():
        for control, role in mapping.items():
            if role not in _ROLES:
                raise ValueError(f"{control} cannot be {role!r}")
    return data
