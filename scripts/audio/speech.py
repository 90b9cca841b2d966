"""Brings the spoken clips in line with the `say.` keys of the locale files.

Run `python -m scripts.audio.speech`. It makes what is missing or outdated, removes what is stale,
and lists the clips that the recogniser did not understand. It can be stopped and run again.
"""

from __future__ import annotations

import argparse
import json
import tempfile
from pathlib import Path
from typing import TypedDict

from game.content.creatures import creatures
from game.paths import ASSETS
from scripts.audio.recogniser import hear, likeness
from scripts.audio.speakers import SPEAKERS
from scripts.audio.waves import SOUNDS, level, save, trim

SPEECH = SOUNDS / "speech"
MANIFESTS = Path(__file__).parent / "heard"
UNDERSTOOD = 0.93
LOUDNESS = -14

# The pace of each take, and who listens to it. The larger model is four times as slow.
TAKES = (0.92, "base"), (0.96, "base"), (0.88, "small"), (1.0, "small")


class Entry(TypedDict):
    text: str
    voice: str
    heard: str
    likeness: float


def lines(language: str) -> dict[str, str]:
    """The texts to speak, by the name of their clip."""
    words: dict[str, str] = {}
    for path in sorted((ASSETS / "locales" / language).glob("*.json")):
        words |= json.loads(path.read_text(encoding="utf-8"))
    naming = SPEAKERS[language].naming
    words |= {each.speech_key: naming.format(each.name(language)) for each in creatures()}
    return {key.removeprefix("say."): text for key, text in words.items() if key.startswith("say.")}


def read_manifest(language: str) -> dict[str, Entry]:
    path = MANIFESTS / f"{language}.json"
    return json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}


def _write_manifest(language: str, manifest: dict[str, Entry]) -> None:
    """One clip to a line, so that a change reads well in a diff."""
    rows = [
        f'  "{key}": {json.dumps(manifest[key], ensure_ascii=False)}' for key in sorted(manifest)
    ]
    MANIFESTS.mkdir(exist_ok=True)
    unfinished = MANIFESTS / f"{language}.part"
    unfinished.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")
    unfinished.replace(unfinished.with_suffix(".json"))


def _record(text: str, language: str, clip: Path, takes: int) -> Entry:
    """Read the text until a take is understood, and keep the best one."""
    speaker = SPEAKERS[language]
    sentence = text if text.endswith((".", "!", "?")) else f"{text}."
    tried: list[tuple[Entry, bytes]] = []
    with tempfile.TemporaryDirectory() as folder:
        take = Path(folder) / "take.ogg"
        for pace, listener in TAKES[:takes]:
            wave = trim(speaker.read(sentence, pace), rate=speaker.rate)
            save(take, level(wave, LOUDNESS, speaker.rate), speaker.rate, compression=0.8)
            heard = hear(take, language, listener)
            score = likeness(text, heard, language)
            entry = Entry(text=text, voice=speaker.name, heard=heard, likeness=score)
            tried.append((entry, take.read_bytes()))
            if score >= UNDERSTOOD:
                break
    entry, sound = max(tried, key=lambda each: each[0]["likeness"])
    clip.parent.mkdir(parents=True, exist_ok=True)
    clip.write_bytes(sound)
    return entry


def update(language: str, takes: int = len(TAKES), retry: bool = False) -> dict[str, Entry]:
    """Make and remove the clips of one language, and return its manifest."""
    folder, wanted = SPEECH / language, lines(language)
    manifest = {
        key: entry
        for key, entry in read_manifest(language).items()
        if (entry["text"], entry["voice"]) == (wanted.get(key), SPEAKERS[language].name)
        and (folder / f"{key}.ogg").exists()
    }
    for clip in folder.glob("*.ogg"):
        if clip.stem not in manifest:
            clip.unlink()
    _write_manifest(language, manifest)
    for key, text in wanted.items():
        old = manifest.get(key)
        if "{" in text or not text.strip():
            print(f"{language} say.{key}: skipped, as it is empty or has a blank to fill in")
        elif not old or (retry and old["likeness"] < UNDERSTOOD):
            manifest[key] = _record(text, language, folder / f"{key}.ogg", takes)
            _write_manifest(language, manifest)
            print(f"{language} say.{key}: {manifest[key]['likeness']}", flush=True)
    return manifest


def _report(language: str, manifest: dict[str, Entry]) -> None:
    doubtful = {key: entry for key, entry in manifest.items() if entry["likeness"] < UNDERSTOOD}
    print(f"{language}: {len(manifest) - len(doubtful)} of {len(manifest)} clips understood")
    for key, entry in doubtful.items():
        print(f"  say.{key}: {entry['text']!r} was heard as {entry['heard']!r}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", choices=SPEAKERS, help="only this one")
    parser.add_argument("--quick", action="store_true", help="one take for each clip")
    parser.add_argument(
        "--retry", action="store_true", help="remake clips that were not understood"
    )
    options = parser.parse_args()
    for language in [options.language] if options.language else SPEAKERS:
        _report(language, update(language, 1 if options.quick else len(TAKES), options.retry))


if __name__ == "__main__":
    main()
