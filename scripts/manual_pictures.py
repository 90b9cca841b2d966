"""Draws the manual's screenshots anew, from the tours: `python -m scripts.manual_pictures`."""

from __future__ import annotations

import tempfile
from pathlib import Path

from PIL import Image

from scripts.tours import stops

_FOLDER = Path(__file__).resolve().parents[1] / "docs" / "images"
# By tour: the stops that are shown, each with its picture's name.
_PICTURES = {
    "duel": {"set-up": "duel-set-up", "results": "duel", "warned": "duel-coach"},
    "family": {"menu-of-four": "family"},
    "game-night": {"standings": "game-night"},
    "kiosk": {"rush": "kiosk"},
    "meadow": {"full": "meadow"},
    "party": {"count": "party-count", "results-four": "party-podium"},
    "player-page": {"family": "player-page"},
    "puzzle": {"map": "palagonia", "parts": "puzzle"},
    "rainbow": {"hex-turn": "rainbow-hex", "square-late": "rainbow-square"},
    "rainbow-creatures": {"late": "rainbow-creatures"},
    "rush": {"last-seconds": "rush"},
    "settings": {"settings": "settings"},
    "together": {"turn": "together"},
    "workshop": {"discover": "discover", "stickers": "workshop"},
}


def main() -> None:
    for tour, names in _PICTURES.items():
        left = dict(names)
        with tempfile.TemporaryDirectory() as data:
            for stop, player in stops(tour, Path(data)):
                if stop in left:
                    path = _FOLDER / f"{left.pop(stop)}.png"
                    player.shot(path)
                    Image.open(path).convert("RGB").quantize(kmeans=2).save(path, optimize=True)
        if left:
            raise SystemExit(f"the tour {tour} has no stop called {min(left)}")


if __name__ == "__main__":
    main()
