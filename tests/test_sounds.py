import numpy as np
import pytest
import soundfile

from game.content.creatures import creatures
from game.paths import ASSETS
from scripts.audio import speech
from scripts.audio.speakers import SPEAKERS, Speaker
from scripts.audio.waves import SOUNDS
from tests.content.test_creatures import FIRST_CREATURES


@pytest.fixture(scope="module")
def music():
    return soundfile.read(SOUNDS / "music.ogg", dtype="float32")


def test_every_clip_decodes_and_is_neither_silent_nor_clipped_nor_cut_off():
    clips = [path for path in SOUNDS.rglob("*.ogg") if not path.stem.startswith("music")]
    assert clips
    for path in clips:
        samples, _ = soundfile.read(path, dtype="float32")
        assert 0.03 < np.abs(samples).max() < 0.99, path
        assert abs(samples[-1]) < 0.005, path


def test_the_music_is_long_and_quiet(music):
    samples, rate = music
    assert 60 < len(samples) / rate < 100
    assert 0.1 < np.abs(samples).max() < 0.5


def test_the_music_loops_without_a_click_or_a_gap(music):
    samples, rate = music
    before, after = samples[-rate // 20 :], samples[: rate // 20]
    assert np.abs(after[0] - before[-1]).max() < np.abs(np.diff(before, axis=0)).max()
    assert 0.5 < after.std() / before.std() < 2


def test_berry_rushs_music_quickens_and_loops_without_a_click():
    loops = [soundfile.read(SOUNDS / f"music-rush-{pace}.ogg")[0] for pace in (1, 2, 3)]
    assert len(loops[0]) > len(loops[1]) > len(loops[2])
    for loop in loops:
        assert abs(loop[0] - loop[-1]) < 0.05 < np.abs(loop).max() < 0.9


def test_each_call_belongs_to_a_creature_and_each_first_creature_has_its_own():
    calls = {path.stem for path in (SOUNDS / "creatures").glob("*.ogg")}
    assert set(FIRST_CREATURES) <= calls <= {each.key for each in creatures()}
    assert all((SOUNDS / f"{each.call}.ogg").is_file() for each in creatures())


@pytest.mark.parametrize("language", SPEAKERS)
def test_every_spoken_line_has_a_clip_of_its_present_text(language):
    lines = speech.lines(language)
    recorded = {key: entry["text"] for key, entry in speech.read_manifest(language).items()}
    added = {f"creature.{each.key}" for each in creatures() if each.key not in FIRST_CREATURES}
    lines = {key: text for key, text in lines.items() if key in recorded or key not in added}
    assert recorded == lines, "run `python -m scripts.audio.speech`"
    assert {path.stem for path in (speech.SPEECH / language).glob("*.ogg")} == set(lines)


def test_only_changed_lines_are_read_again_and_stale_clips_go(tmp_path, monkeypatch):
    lines, read = {"hello": "Hello!", "gone": "Goodbye!", "same": "Well done!"}, []

    def hum(text, pace):
        read.append(text)
        return np.sin(np.arange(2000) / 4)

    monkeypatch.setitem(SPEAKERS, "en", Speaker("hum", 16_000, hum, "{}."))
    monkeypatch.setattr(speech, "SPEECH", tmp_path)
    monkeypatch.setattr(speech, "MANIFESTS", tmp_path)
    monkeypatch.setattr(speech, "lines", lambda language: lines)
    monkeypatch.setattr(speech, "hear", lambda clip, language, size: read[-1])
    monkeypatch.setattr(speech, "likeness", lambda text, heard, language: 1.0)
    speech.update("en")
    lines, read = {"hello": "Hello again!", "same": "Well done!"}, []
    speech.update("en")
    assert read == ["Hello again!"]
    assert {path.stem for path in (tmp_path / "en").iterdir()} == {"hello", "same"}


def test_all_assets_stay_under_15_megabytes():
    assert sum(path.stat().st_size for path in ASSETS.rglob("*") if path.is_file()) < 15_000_000
