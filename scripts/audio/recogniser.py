"""Listens to a clip with Whisper, and says how close that comes to its text."""

# The speech packages are installed only where clips are made.
# mypy: disable-error-code="import-not-found, import-untyped"

from __future__ import annotations

from difflib import SequenceMatcher
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

_MODELS = Path.home() / ".cache" / "palago-speech"
_RATE = 16_000
_FRAMES_A_SECOND = 100
_LENGTH_AND_STRESS = "ːˈˌ"


@cache
def _whisper(size: str) -> Any:
    """OpenAI's model, converted to 8 bits on first use, which makes it several times as fast."""
    from faster_whisper import WhisperModel

    folder = _MODELS / f"whisper-{size}"
    if not folder.is_dir():
        from ctranslate2.converters import TransformersConverter

        converter = TransformersConverter(f"openai/whisper-{size}", copy_files=["tokenizer.json"])
        unfinished = folder.with_suffix(".part")
        converter.convert(str(unfinished), quantization="int8", force=True)
        unfinished.rename(folder)
    return WhisperModel(str(folder), compute_type="int8", cpu_threads=1)


def hear(clip: Path, language: str, size: str) -> str:
    """What the model of this size takes the clip to say. It is told only the language."""
    from faster_whisper import decode_audio
    from faster_whisper.tokenizer import Tokenizer

    whisper = _whisper(size)
    # Whisper loses a first sound that has no silence before it.
    samples = np.pad(decode_audio(str(clip), _RATE), (_RATE // 4, 0))
    # Its usual window of 30 seconds would be mostly silence, and take four times as long.
    seconds = min(30, max(12, len(samples) // _RATE + 4))
    window = np.pad(samples, (0, seconds * _RATE))[: seconds * _RATE]
    features = whisper.feature_extractor(window)[:, : seconds * _FRAMES_A_SECOND]
    tokens = Tokenizer(whisper.hf_tokenizer, True, task="transcribe", language=language)
    (result,) = whisper.model.generate(
        whisper.encode(features),
        [[*tokens.sot_sequence, tokens.no_timestamps]],
        beam_size=1,
        max_length=30 + 14 * len(samples) // _RATE,
    )
    return str(tokens.decode(result.sequences_ids[0])).strip()


@cache
def _phonemiser() -> Any:
    from piper.phonemize_espeak import EspeakPhonemizer

    return EspeakPhonemizer()


def _phonemes(text: str, language: str) -> list[str]:
    sentences = _phonemiser().phonemize(language, text)
    signs = (sign for sentence in sentences for sign in sentence)
    return [sign for sign in signs if sign.isalpha() and sign not in _LENGTH_AND_STRESS]


def likeness(text: str, heard: str, language: str) -> float:
    """From 0 to 1, by sound, so that "deer" matches "dear" and "two" matches "2"."""
    meant, found = _phonemes(text, language), _phonemes(heard, language)
    return round(SequenceMatcher(None, meant, found, autojunk=False).ratio(), 2)
