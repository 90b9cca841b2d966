"""The voices that read the game's lines aloud."""

# The speech packages are installed only where clips are made.
# mypy: disable-error-code="import-not-found, import-untyped"

from __future__ import annotations

import json
import re
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import soundfile

from scripts.audio.waves import Wave

_MODEL = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"

# Words that Pico misreads, spelt its way.
_GERMAN_SPELLINGS = {
    "Drachenbaby": "Drachen-Behbi",
    "Häschen": "Hähs-chen",
    "Palago": "Palahgo",
    "Palagonien": "Pala-gohnien",
}


class Speaker(NamedTuple):
    name: str
    rate: int
    read: Callable[[str, float], Wave]  # From a text and a pace, where 1 is the voice's own.
    naming: str  # How it names a creature. Piper garbles a word that stands alone.


@cache
def _piper() -> Any:
    from huggingface_hub import hf_hub_download
    from onnxruntime import InferenceSession, SessionOptions
    from piper import PiperConfig, PiperVoice

    model, config = (hf_hub_download("rhasspy/piper-voices", _MODEL + end) for end in ("", ".json"))
    options = SessionOptions()
    options.intra_op_num_threads = 1  # More threads spin while they wait, on a busy machine.
    return PiperVoice(
        session=InferenceSession(model, options),
        config=PiperConfig.from_dict(json.loads(Path(config).read_text(encoding="utf-8"))),
    )


def _read_english(text: str, pace: float) -> Wave:
    from piper import SynthesisConfig

    manner = SynthesisConfig(length_scale=1 / pace, normalize_audio=False)
    sentences = _piper().synthesize(text, manner)
    return np.concatenate(
        [np.pad(each.audio_float_array, (0, each.sample_rate // 4)) for each in sentences],
        dtype=np.float64,
    )


def _read_german(text: str, pace: float) -> Wave:
    if not shutil.which("pico2wave"):
        raise SystemExit("German speech needs pico2wave: install Debian's libttspico-utils.")
    # Pico reads markup, and its own volume clips.
    words = re.sub(
        r"\w+", lambda word: _GERMAN_SPELLINGS.get(word[0], word[0]), text.replace("<", " ")
    )
    markup = f'<volume level="40"><speed level="{pace * 100:.0f}">{words}'
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "line.wav"
        subprocess.run(["pico2wave", "-l", "de-DE", "-w", path, markup], check=True)
        return np.asarray(soundfile.read(path)[0])


SPEAKERS = {
    "en": Speaker("piper en_US-ljspeech-medium", 22_050, _read_english, "This is the {}."),
    "de": Speaker("pico de-DE", 16_000, _read_german, "Diese Figur heißt {}."),
}
