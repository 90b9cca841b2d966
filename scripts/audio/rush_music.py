"""Berry Rush's music: a polka for marimba and harp, as a loop at three paces."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from scripts.audio.instruments import bell, harp, marimba, wood
from scripts.audio.music import CHORDS, LOUDNESS
from scripts.audio.waves import RATE, SOUNDS, Wave, hertz, save

BEATS_A_MINUTE = 116, 138, 168
LEAD_IN = 0.02  # Puts the seam before the first note.

# A bar is its chord and the four eighths of the tune.
BARS = (
    *("C E5 G5 E5 C5", "C G4 C5 E5 -", "F F5 A5 F5 C5", "C E5 -  G5 - "),
    *("Dm D5 F5 D5 A4", "C C5 E5 G5 E5", "G D5 B4 G4 B4", "G D5 -  -  - "),
    *("C E5 G5 E5 C5", "Am A4 C5 E5 -", "F F5 A5 C6 A5", "C G5 -  E5 - "),
    *("F A5 F5 D5 F5", "C G5 E5 C5 E5", "G D5 G4 B4 D5", "C C5 -  -  - "),
)


def _notes(bar: str, pace: int) -> Iterator[tuple[float, Wave]]:
    """Each with its start in eighths. A quicker pace adds knocks, and the quickest bells."""
    chord, *tune = bar.split()
    bass, *strings = (hertz(note) for note in CHORDS[chord].split())
    for eighth, note in enumerate(tune):
        if note != "-":
            yield eighth, 0.5 * marimba(hertz(note))
            yield eighth, 0.2 * (pace == 3) * bell(hertz(note))
        if eighth % 2:
            yield from ((eighth, 0.13 * marimba(pitch)) for pitch in strings)
        else:
            yield eighth, 0.4 * harp(strings[0] / 2 if eighth else bass)
        yield eighth, 0.2 * wood(900 if eighth % 2 else 240)
        yield eighth + 0.5, 0.06 * (pace - 1) * wood(1400, 0.007)


def compose(pace: int) -> Wave:
    """What still rings at the end is added to the beginning."""
    eighth = 30 / BEATS_A_MINUTE[pace - 1]
    loop = np.zeros(round(4 * len(BARS) * eighth * RATE))
    for number, bar in enumerate(BARS):
        for start, wave in _notes(bar, pace):
            first = round((LEAD_IN + (4 * number + start) * eighth) * RATE)
            loop[(first + np.arange(len(wave))) % len(loop)] += wave
    return np.asarray(loop * 10 ** (LOUDNESS / 20) / loop.std())


def main() -> None:
    for pace in range(1, len(BEATS_A_MINUTE) + 1):
        save(SOUNDS / f"music-rush-{pace}.ogg", compose(pace), compression=0.8)


if __name__ == "__main__":
    main()
