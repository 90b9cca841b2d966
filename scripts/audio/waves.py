"""Sound as arrays of samples: shaping, mixing and saving."""

from __future__ import annotations

import zlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray

from game.paths import ASSETS

Wave = NDArray[np.float64]

RATE = 44_100
SOUNDS = ASSETS / "sounds"
PEAK_LIMIT = 0.8  # Vorbis overshoots a little, and several sounds may play at once.
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def hertz(note: str) -> float:
    """The pitch of a white key, written like `A4`."""
    return float(440 * 2 ** (int(note[1]) - 4 + (_SEMITONES[note[0]] - 9) / 12))


def clock(seconds: float) -> Wave:
    """The time of each sample."""
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def curve(seconds: float, points: Sequence[float]) -> Wave:
    """A line that eases through evenly spaced points."""
    place = np.linspace(0, len(points) - 1, round(seconds * RATE))
    eased = np.floor(place) + (1 - np.cos(np.pi * (place % 1))) / 2
    return np.asarray(np.interp(eased, np.arange(len(points)), points))


def phase(pitch: Wave) -> Wave:
    """The angle of an oscillator that follows a changing pitch."""
    return 2 * np.pi * np.cumsum(pitch) / RATE


def fade(wave: Wave, attack: float, release: float, rate: int = RATE) -> Wave:
    """Round off both ends, so that neither clicks."""
    time = np.arange(len(wave)) / rate
    ramps = np.minimum(time / attack, 1), np.minimum(time[::-1] / release, 1)
    return np.asarray(wave * (np.sin(ramps[0] * np.pi / 2) * np.sin(ramps[1] * np.pi / 2)) ** 2)


def noise(seconds: float, centre: float, octaves: float = 1.0) -> Wave:
    """A band of noise round `centre` Hz. The same arguments give the same samples."""
    generator = np.random.default_rng(zlib.crc32(f"{seconds} {centre}".encode()))
    white = generator.standard_normal(round(seconds * RATE))
    away = np.log2((np.fft.rfftfreq(len(white), 1 / RATE) + 1) / centre) / octaves
    band = np.fft.irfft(np.fft.rfft(white) * np.exp(-2 * away**2), len(white))
    return np.asarray(band / band.std() / 3)


def mix(*parts: tuple[float, Wave]) -> Wave:
    """Add waves up, each from its own starting second."""
    placed = [(round(start * RATE), wave) for start, wave in parts]
    total = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        total[start : start + len(wave)] += wave
    return total


def echoes(seconds: float) -> Wave:
    """What a wooden room answers to one click: the high tones die first."""
    time = clock(seconds)
    bands = (300, 1.0), (900, 0.8), (2600, 0.45)
    tail = sum(
        (
            noise(seconds, centre, 1.4) * np.exp(-6 * time / (seconds * life))
            for centre, life in bands
        ),
        np.zeros(len(time)),
    )
    tail = fade(tail, 0.025, seconds / 4)
    return np.asarray(tail / np.linalg.norm(tail))


def in_room(wave: Wave, wet: float = 0.06, seconds: float = 0.7) -> Wave:
    """The wave with a little reverberation."""
    room = echoes(seconds)
    length = len(wave) + len(room)
    size = 1 << length.bit_length()
    tail = np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(room, size))[:length]
    return mix((0, wave), (0, wet * tail))


def trim(wave: Wave, floor: float = 0.003, rate: int = RATE) -> Wave:
    """Cut off both ends where they stay under `floor` times the peak."""
    heard = np.flatnonzero(np.abs(wave) > floor * np.abs(wave).max())
    margin = rate // 50
    return fade(wave[max(0, heard[0] - margin) : heard[-1] + margin], 0.0005, 0.02, rate)


def level(wave: Wave, decibels: float, rate: int = RATE) -> Wave:
    """Scale until the loudest tenth of a second has this RMS, or the peak reaches its limit."""
    window = rate // 10
    energy = np.cumsum(np.pad(wave**2, window))
    loudest = np.sqrt((energy[window:] - energy[:-window]).max() / window)
    return np.asarray(wave * min(10 ** (decibels / 20) / loudest, PEAK_LIMIT / np.abs(wave).max()))


def save(path: Path, wave: Wave, rate: int = RATE, compression: float = 0.55) -> None:
    """Write Ogg Vorbis. `compression` runs from 0 (best) to 1 (smallest)."""
    path.parent.mkdir(parents=True, exist_ok=True)
    channels = 1 if wave.ndim == 1 else wave.shape[1]
    with soundfile.SoundFile(path, "w", rate, channels, compression_level=compression) as file:
        # libsndfile's Vorbis encoder overflows its stack on one long write.
        for start in range(0, len(wave), rate):
            file.write(wave[start : start + rate])
