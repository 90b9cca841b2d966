"""The small orchestra: struck things, built from their modes of vibration, and a few others."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np

from scripts.audio.waves import RATE, Wave, clock, curve, fade, hertz, mix, noise, phase

Instrument = Callable[[float], Wave]
Mode = tuple[float, float, float]  # Multiple of the pitch, strength, seconds to fall to 1/e.

_HIGHEST = 7000  # Partials above this make a note glassy.


def struck(pitch: float, modes: Sequence[Mode], attack: float) -> Wave:
    """Something that rings after one blow. A longer attack is a softer mallet."""
    time = clock(6 * max(life for _, _, life in modes))
    wave = np.zeros(len(time))
    for multiple, strength, life in modes:
        if pitch * multiple < _HIGHEST:
            wave += strength * np.sin(2 * np.pi * pitch * multiple * time) * np.exp(-time / life)
    return fade(wave, attack, float(time[-1]) / 5)


def marimba(pitch: float) -> Wave:
    """A rosewood bar: its overtones lie near 4 and 10 times the pitch, and low bars ring longer."""
    life = 0.17 * (440 / pitch) ** 0.6
    return struck(pitch, [(1, 1, life), (3.98, 0.22, life / 4), (9.9, 0.05, life / 12)], 0.002)


def bell(pitch: float) -> Wave:
    """A soft celesta. Two nearly equal modes make it shimmer."""
    modes = [(1, 0.7, 0.38), (1.003, 0.2, 0.45), (2, 0.16, 0.2), (3, 0.05, 0.1), (5.4, 0.03, 0.03)]
    return struck(pitch, modes, 0.003)


def harp(pitch: float) -> Wave:
    """A gut string, plucked with the thumb."""
    life = 0.75 * (220 / pitch) ** 0.4
    return struck(pitch, [(n, 0.8 / n**1.9, life / n**0.8) for n in range(1, 9)], 0.006)


def wood(pitch: float, life: float = 0.014) -> Wave:
    """A knock on a small block."""
    modes = [(1, 1, life), (1.58, 0.55, life * 0.7), (2.41, 0.3, life / 2), (3.9, 0.14, life / 3)]
    contact = noise(0.02, min(pitch * 3, 3000)) * np.exp(-clock(0.02) / 0.003)
    return mix((0, struck(pitch, modes, 0.0006)), (0, 0.5 * fade(contact, 0.0005, 0.005)))


def pad(pitch: float, seconds: float) -> Wave:
    """A held, breathing tone from three slightly detuned voices."""
    angle = 2 * np.pi * pitch * clock(seconds)
    wave = np.zeros(len(angle))
    for detune, strength in (0.9975, 0.2), (1, 0.6), (1.003, 0.2):
        wave += strength * (np.sin(angle * detune) + 0.18 * np.sin(2 * angle * detune))
    return fade(wave, seconds * 0.35, seconds * 0.45)


def whistle(seconds: float, pitches: Sequence[float]) -> Wave:
    """A round tone that slides through the pitches."""
    angle = phase(curve(seconds, pitches))
    return fade(np.sin(angle) + 0.1 * np.sin(2 * angle), min(0.015, seconds / 4), seconds / 2)


def bubble(pitch: float, seconds: float = 0.1) -> Wave:
    """A drop in water: the pitch climbs as the bubble rises."""
    time = clock(seconds)
    wave = np.sin(phase(pitch * 2 ** (1.3 * time / seconds))) * np.exp(-3 * time / seconds)
    return fade(wave, 0.003, seconds / 3)


def breath(seconds: float, centres: Sequence[float]) -> Wave:
    """Moving air, whose colour passes through the given bands."""
    wave = np.zeros(round(seconds * RATE))
    for index, centre in enumerate(centres):
        share = curve(seconds, [float(index == other) for other in range(len(centres))])
        wave += share * noise(seconds, centre, 0.8)
    return fade(wave, seconds * 0.4, seconds * 0.6)


def run(instrument: Instrument, notes: str, gap: float) -> Wave:
    """Notes such as `C5 E5 - G5`, `gap` seconds apart. A dash is a rest."""
    steps = enumerate(notes.split())
    return mix(*((step * gap, instrument(hertz(note))) for step, note in steps if note != "-"))
