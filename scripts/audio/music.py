"""The music: a slow waltz of 32 bars for harp, celesta and marimba.

The piece is written on a circle. Whatever still rings at the end, reverberation included, is added
to the beginning, so the seam is a moment like any other.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from scripts.audio.instruments import bell, harp, marimba, pad
from scripts.audio.waves import RATE, SOUNDS, Wave, echoes, hertz, save

EIGHTH = 0.42  # Seconds, so about 71 beats a minute.
BAR = 6 * EIGHTH
LEAD_IN = 0.1  # Puts the seam in the hush before the first note.
LOUDNESS = -27  # RMS in dBFS: well under the speech and the effects.

# The bass note, then the three notes that the harp rocks between.
CHORDS = {
    "C": "C3 G3 C4 E4",
    "C/E": "E3 G3 C4 G4",
    "Dm": "D3 A3 C4 F4",
    "Em": "E3 G3 B3 E4",
    "F": "F2 A3 C4 F4",
    "G": "G2 G3 B3 D4",
    "G/B": "B2 G3 D4 G4",
    "Gsus": "G2 G3 C4 D4",
    "Am": "A2 A3 C4 E4",
}

# A bar is its chord and the six eighths of the tune; a dash lets the last note ring.
QUESTION = (
    "C    E5 -  -  -  G5 - ",
    "G/B  D5 -  -  -  G4 - ",
    "Am   C5 -  -  D5 E5 - ",
    "Em   B4 -  -  -  G4 - ",
    "F    A4 -  C5 -  F5 - ",
    "C/E  E5 -  -  D5 C5 - ",
    "Dm   D5 -  -  E5 F5 - ",
    "G    D5 -  -  -  -  - ",
)
ANSWER = (
    "C    E5 -  -  -  G5 - ",
    "G/B  D5 -  -  -  G5 - ",
    "Am   A5 -  -  G5 E5 - ",
    "Em   G5 -  -  -  E5 - ",
    "F    F5 -  A5 -  F5 - ",
    "C/E  E5 -  G5 -  C5 - ",
    "Gsus D5 -  -  E5 D5 - ",
    "C    C5 -  -  -  -  - ",
)
STROLL = (
    "F    -  -  A4 C5 F5 - ",
    "G    D5 -  -  -  B4 - ",
    "Em   -  -  G4 B4 E5 - ",
    "Am   C5 -  -  -  A4 - ",
    "Dm   -  -  F4 A4 D5 - ",
    "C/E  E5 -  -  D5 C5 - ",
    "F    A4 -  C5 -  A5 - ",
    "G    G5 -  -  -  -  - ",
)
HOMECOMING = (
    "C    E5 -  -  -  G5 - ",
    "Em   B5 -  -  -  G5 - ",
    "F    A5 -  -  G5 F5 - ",
    "C/E  G5 -  -  -  E5 - ",
    "Dm   F5 -  -  E5 D5 - ",
    "G    D5 -  -  -  B4 - ",
    "C    C5 -  -  -  -  - ",
    "Gsus -  -  -  -  -  - ",
)

# Each part: its bars, how loud the celesta and the marimba play the tune, and the harp's figure.
FORM = (
    (QUESTION, 0.5, 0.15, (0, None, 1, None, 3, None)),
    (ANSWER, 0.5, 0.2, (0, 1, 2, None, 3, None)),
    (STROLL, 0.1, 0.65, (0, None, 2, None, 1, None)),
    (HOMECOMING, 0.5, 0.2, (0, 1, 2, 3, 2, None)),
)


class Note(NamedTuple):
    start: float
    pan: float  # From -1 (left) to 1 (right).
    wave: Wave


def _accompaniment(chord: str, figure: tuple[int | None, ...]) -> Iterator[Note]:
    pitches = [hertz(note) for note in CHORDS[chord].split()]
    for eighth, string in enumerate(figure):
        if string is not None:
            strength = 0.26 if string else 0.4
            yield Note(eighth * EIGHTH, -0.15 * string, strength * harp(pitches[string]))
    for pitch, pan in zip(pitches[1:], (-0.5, 0.5, 0.0), strict=True):
        yield Note(-EIGHTH / 2, pan, 0.035 * pad(pitch, BAR + 2 * EIGHTH))


def _tune(notes: list[str], on_bell: float, on_marimba: float) -> Iterator[Note]:
    for eighth, note in enumerate(notes):
        if note != "-":
            stress = 1.0 if eighth == 0 else 0.7 if eighth % 2 else 0.85
            yield Note(eighth * EIGHTH, 0.3, stress * on_bell * bell(hertz(note)))
            yield Note(eighth * EIGHTH, 0.1, stress * on_marimba * marimba(hertz(note)))


def _bars() -> Iterator[list[Note]]:
    for part, on_bell, on_marimba, figure in FORM:
        for bar in part:
            chord, *tune = bar.split()
            yield [*_accompaniment(chord, figure), *_tune(tune, on_bell, on_marimba)]


def _perform() -> Wave:
    """The dry loop in two channels, with a player's swell and small unevenness."""
    player = np.random.default_rng(48)
    loop = np.zeros((round(sum(len(part[0]) for part in FORM) * BAR * RATE), 2))
    for number, notes in enumerate(_bars()):
        swell = 0.85 + 0.15 * np.sin(np.pi * (number % 8) / 7)
        # Notes on one beat lean together, or two instruments in unison would cancel out.
        lean = player.uniform(-0.012, 0.012, 6)
        for note in notes:
            start = LEAD_IN + number * BAR + note.start + lean[round(note.start / EIGHTH)]
            _add(loop, note._replace(start=start), swell * player.uniform(0.9, 1.1))
    return loop


def _add(loop: Wave, note: Note, strength: float) -> None:
    places = (round(note.start * RATE) + np.arange(len(note.wave))) % len(loop)
    angle = (note.pan + 1) * np.pi / 4
    loop[places] += strength * np.outer(note.wave, [np.cos(angle), np.sin(angle)])


def compose() -> Wave:
    loop = _perform()
    for channel, seconds in enumerate((2.3, 2.4)):
        # A product of unpadded spectra is a circular convolution: the tail wraps round.
        room = np.fft.rfft(echoes(seconds), len(loop))
        loop[:, channel] += 0.09 * np.fft.irfft(np.fft.rfft(loop[:, channel]) * room, len(loop))
    return np.asarray(loop * 10 ** (LOUDNESS / 20) / loop.std())


def main() -> None:
    save(SOUNDS / "music.ogg", compose())


if __name__ == "__main__":
    main()
