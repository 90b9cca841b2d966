"""How the game was asked to start."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Options:
    """The command line's options. `None` leaves the choice to the settings or the system."""

    fullscreen: bool | None = None
    size: tuple[int, int] | None = None
    kiosk: bool = False
    mute: bool = False
    language: str | None = None
    seed: int | None = None
    data_dir: Path | None = None
    start: str | None = None
    file: Path | None = None
    renderer: str = "auto"
