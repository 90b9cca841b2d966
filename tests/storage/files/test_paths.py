import sys
from pathlib import PureWindowsPath

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from platformdirs import macos, unix, windows

from game.storage.files import paths
from game.storage.files.paths import default_root, name_stem, title_stem

POSIX_PATHS = pytest.mark.skipif(sys.platform == "win32", reason="it needs a path from the root")


@pytest.fixture
def home(monkeypatch, tmp_path):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    for variable in ("XDG_DATA_HOME", "APPDATA"):
        monkeypatch.delenv(variable, raising=False)
    return tmp_path


@pytest.fixture
def run_on(home, monkeypatch):
    def pretend(platform):
        classes = {"linux": unix.Unix, "darwin": macos.MacOS, "win32": windows.Windows}
        folders = {"CSIDL_APPDATA": str(home / "AppData/Roaming")}
        monkeypatch.setattr(sys, "platform", platform)
        monkeypatch.setattr(paths, "PlatformDirs", classes[platform])
        monkeypatch.setattr(windows, "get_win_folder", folders.get)

    return pretend


@pytest.mark.parametrize(
    ("platform", "folder"),
    [
        ("linux", ".local/share"),
        ("darwin", "Library/Application Support"),
        ("win32", "AppData/Roaming"),
    ],
)
def test_each_platform_has_its_usual_place(platform, folder, home, run_on):
    run_on(platform)
    assert default_root() == home / folder / "palago"


@pytest.mark.parametrize(
    ("platform", "variable"),
    [pytest.param("linux", "XDG_DATA_HOME", marks=POSIX_PATHS), ("win32", "APPDATA")],
)
def test_the_systems_variable_counts_if_it_is_absolute(
    platform, variable, home, run_on, monkeypatch
):
    run_on(platform)
    monkeypatch.setenv(variable, str(home / "data"))
    assert default_root() == home / "data" / "palago"
    monkeypatch.setenv(variable, "data")
    assert default_root().is_absolute()


def test_macos_ignores_the_linux_variable(home, run_on, monkeypatch):
    run_on("darwin")
    monkeypatch.setenv("XDG_DATA_HOME", str(home / "data"))
    assert default_root() == home / "Library/Application Support/palago"


@pytest.mark.parametrize("platform", ["linux", "darwin", "win32"])
def test_a_missing_home_is_no_place(platform, home, run_on):
    run_on(platform)
    home.rmdir()
    assert default_root() is None


@given(st.text())
@example("../../etc/passwd")
@example("C:\\aux.txt")
@example("com1.png ")
@example("é" * 400)
def test_any_title_makes_one_ordinary_file_name(title):
    stem = title_stem(title)
    assert PureWindowsPath(stem).parts == (stem,)
    assert stem.isprintable()
    assert stem == stem.strip(". ")
    assert stem.partition(".")[0].lower() not in ("con", "aux", "nul", "com1")
    assert len(stem.encode()) < 200


def test_names_stay_apart_and_inside_the_folder():
    names = ["al", "Al", "%41l", "..", "nul", "a\\b"]
    stems = {name_stem(name).lower() for name in names}
    assert len(stems) == len(names)
    assert not stems & {"..", "nul", "a\\b"}
    with pytest.raises(ValueError, match="not a name"):
        name_stem("/etc")
