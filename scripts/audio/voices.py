"""A call for each creature, sung by a toy throat: harmonics shaped by the resonances of vowels."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from scripts.audio.instruments import breath, bubble, whistle, wood
from scripts.audio.waves import (
    SOUNDS,
    Wave,
    clock,
    curve,
    fade,
    in_room,
    level,
    mix,
    phase,
    save,
    trim,
)

LOUDNESS = -21

# The first three resonances of a small mouth, in Hz; `m` is a closed one.
VOWELS = {
    "a": (950, 1450, 3000),
    "e": (640, 2100, 3000),
    "i": (380, 2700, 3400),
    "o": (560, 950, 2900),
    "u": (380, 800, 2700),
    "m": (280, 500, 1100),
}
_RESONANCES = (1.0, 130), (0.6, 170), (0.15, 240)  # Strength, and half the width in Hz.
_HIGHEST = 5000


def sing(seconds: float, vowels: str, pitches: Sequence[float], vibrato: float = 0.01) -> Wave:
    """One syllable that glides through the vowels and the pitches."""
    pitch = curve(seconds, pitches) * (1 + vibrato * np.sin(2 * np.pi * 10 * clock(seconds)))
    angle = phase(pitch)
    mouth = [curve(seconds, [VOWELS[vowel][n] for vowel in vowels]) for n in range(3)]
    wave = np.zeros(len(pitch))
    for harmonic in range(1, int(_HIGHEST / min(pitches)) + 1):
        tone = harmonic * pitch
        gain = np.full(len(pitch), 0.25 / harmonic**2)
        for centre, (strength, width) in zip(mouth, _RESONANCES, strict=True):
            gain += strength / (1 + ((tone - centre) / width) ** 2)
        wave += gain / harmonic**0.6 * np.sin(harmonic * angle)
    return fade(wave / np.abs(wave).max(), min(0.03, seconds / 5), seconds / 3)


def flutter(wave: Wave, per_second: float, depth: float = 0.8) -> Wave:
    """Chop a sound into pulses: slow for a bleat, quick for a croak or a purr."""
    pulses = np.sin(phase(np.full(len(wave), per_second / 2))) ** 2
    return np.asarray(wave * (1 - depth + depth * pulses))


def series(gap: float, *waves: Wave) -> Wave:
    """Waves that start `gap` seconds apart."""
    return mix(*((index * gap, wave) for index, wave in enumerate(waves)))


def _animals() -> dict[str, Wave]:
    whinny = flutter(sing(0.85, "ieeao", [620, 1050, 900, 700, 520, 400], 0.07), 10, 0.55)
    ribbit = series(
        0.15, flutter(sing(0.12, "oe", [300, 380]), 55), flutter(sing(0.1, "ei", [400, 520]), 70)
    )
    croak = flutter(sing(0.32, "uoao", [125, 165, 130]), 27, 0.95)
    gull = [sing(0.2, "iao", [top * 0.8, top, top * 0.7]) for top in (1000, 950, 900)]
    return {
        "snail": series(0.5, sing(0.55, "muoui", [330, 290, 350, 520]), 0.6 * bubble(600)),
        "goat": flutter(sing(0.8, "meeeee", [360, 430, 410, 400, 370], 0.045), 10, 0.7),
        "horse": mix((0, whinny), (0.85, 0.8 * series(0.13, *map(wood, (620, 480, 620, 480))))),
        "adder": series(
            0.5, flutter(breath(0.65, [3000, 4600, 3800]), 15, 0.4), 0.4 * whistle(0.2, [600, 950])
        ),
        "fish": series(0.13, *(bubble(pitch, 0.13) for pitch in (300, 420, 350, 520, 660))),
        "cat": sing(0.75, "mieaaou", [520, 720, 780, 690, 500]),
        "frog": series(0.42, ribbit, ribbit),
        "toad": series(0.44, croak, 0.85 * croak),
        "octopus": series(
            0.2,
            bubble(200, 0.18),
            sing(0.55, "uouou", [300, 460, 320, 500, 380], 0.05),
            bubble(480),
        ),
        "albatross": series(0.46, sing(0.42, "ieao", [760, 1120, 1040, 720]), series(0.22, *gull)),
        "bug": series(
            0.4,
            flutter(sing(0.45, "iei", [210, 270, 230, 310]), 45, 0.5),
            0.5 * series(0.09, whistle(0.06, [1400, 1800]), whistle(0.07, [1500, 2000])),
        ),
        "giraffe": sing(0.95, "mmuuoi", [196, 196, 262, 330, 392, 523, 784], 0.015),
        "deer": series(
            0.3, sing(0.22, "meu", [640, 820, 740]), sing(0.36, "meeu", [700, 930, 660])
        ),
    }


def _warm_ups() -> dict[str, Wave]:
    peep, bark = (
        whistle(0.11, [1700, 2300, 1900]),
        flutter(sing(0.2, "oao", [290, 390, 270]), 60, 0.4),
    )
    quack = flutter(sing(0.19, "ueaa", [270, 300, 225]), 85, 0.5)
    sniff, hop = 0.35 * breath(0.06, [1800, 2600]), whistle(0.17, [330, 820, 700])
    song = series(0.75, sing(0.8, "muou", [190, 340, 390, 300]), sing(0.55, "uum", [440, 520, 330]))
    return {
        "worm": sing(0.65, "uiuiui", [420, 560, 470, 640, 540, 760]),
        "chick": 0.8 * mix((0, peep), (0.18, peep), (0.46, whistle(0.18, [1700, 2500, 2100]))),
        "seal": series(0.27, bark, bark, bark),
        "bunny": mix((0, series(0.1, sniff, sniff, sniff)), (0.36, series(0.24, hop, hop))),
        "whale": in_room(song, 0.1, 1.2),
        "duck": series(0.24, quack, 0.85 * quack, 0.7 * quack),
    }


def _characters() -> dict[str, Wave]:
    drum, snap = wood(150, 0.05), mix((0, wood(520)), (0.012, wood(300, 0.02)))
    bugle = [
        sing(0.13, "oa", [392, 392]),
        sing(0.13, "oa", [392, 392]),
        sing(0.45, "oao", [523, 523]),
    ]
    giggles = [
        series(0.1, *(sing(0.08, "ie", [top * fall, top * fall * 0.9]) for fall in (1, 0.94, 0.86)))
        for top in (660, 880)
    ]
    return {
        "warrior": series(
            0.17, drum, drum, sing(0.13, "ui", [280, 350]), sing(0.34, "iaa", [400, 480, 330])
        ),
        "guard": series(0.16, *bugle),
        "caterpillar-pair": series(0.38, *giggles),
        "alligator": mix(
            (0, flutter(sing(0.55, "oaao", [105, 150, 115]), 22, 0.6)),
            (0.58, series(0.16, snap, snap)),
        ),
        "baby-dragon": mix(
            (0, flutter(sing(0.55, "uaaao", [330, 560, 520, 340]), 32, 0.55)),
            (0.5, 0.7 * breath(0.4, [1500, 500])),
            (0.92, 0.6 * sing(0.09, "ei", [650, 1000])),
        ),
    }


def _chirps() -> list[Wave]:
    """Calls of no known animal, for invented creatures."""
    return [
        series(0.15, sing(0.11, "ui", [480, 720]), sing(0.22, "ui", [560, 900, 840])),
        series(0.2, sing(0.17, "iu", [700, 660]), sing(0.3, "uu", [540, 520], 0.02)),
        flutter(sing(0.45, "uuei", [380, 440, 760]), 24, 0.7),
        series(0.11, *(whistle(0.08, [low, low * 1.4]) for low in (800, 950, 870, 1200))),
        sing(0.5, "moiou", [220, 440, 300, 380, 330], 0.05),
        series(
            0.13,
            sing(0.1, "ma", [392, 400]),
            sing(0.1, "mi", [494, 500]),
            sing(0.24, "mou", [587, 680]),
        ),
    ]


def main() -> None:
    creatures = _warm_ups() | _animals() | _characters()
    calls = {f"creatures/{name}": wave for name, wave in creatures.items()}
    calls |= {f"chirp-{number}": wave for number, wave in enumerate(_chirps(), 1)}
    for name, wave in calls.items():
        save(SOUNDS / f"{name}.ogg", level(trim(in_room(wave, 0.04)), LOUDNESS))


if __name__ == "__main__":
    main()
