"""The first start, in a small checkout whose one package comes from a folder."""

import os
import runpy
import shutil
import socket
import subprocess
import sys
import zipfile
from contextlib import ExitStack
from pathlib import Path

import pytest

import main
from scripts import environment

ROOT = Path(__file__).parents[1]
CLI = """
import sys, pebble
def main():
    print(sys.prefix, *sys.argv[1:], sep="|")
    return 7
"""
# Runs a script as IDLE does: its streams have no descriptor, and it outlives the script.
IDLE = """
import io, os, runpy, sys
del sys.argv[0]
sys.path[0] = os.path.dirname(sys.argv[0])
sys.stdout = sys.stderr = shell = {stream}
try:
    runpy.run_path(sys.argv[0], run_name="__main__")
except SystemExit as stop:
    print(shell.getvalue() if shell else "", "status", stop.code, file=sys.__stdout__)
"""
WHEEL = {
    "pebble.py": "",
    "pebble-1.2.dist-info/METADATA": "Metadata-Version: 2.1\nName: pebble\nVersion: 1.2\n",
    "pebble-1.2.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    "pebble-1.2.dist-info/RECORD": "",
}


@pytest.fixture
def checkout(tmp_path):
    root = tmp_path / "my games" / "palago"
    for file in ("main.py", "scripts/environment.py"):
        (root / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / file, root / file)
    for package in ("scripts", "game"):
        (root / package).mkdir(exist_ok=True)
        (root / package / "__init__.py").touch()
    (root / "game" / "app").mkdir()
    (root / "game" / "app" / "cli.py").write_text(CLI)
    (root / "requirements.txt").write_text("pebble>=1\n")
    return root


@pytest.fixture
def venv(tmp_path, monkeypatch):
    monkeypatch.setattr(environment, "VENV", tmp_path / ".venv")
    return tmp_path / ".venv"


@pytest.fixture
def requirements(tmp_path):
    path = tmp_path / "requirements.txt"
    path.write_text("# a comment\npygame-ce>=2.5.6,<3  # and another\n\nfont\n")
    return path


@pytest.fixture
def start(checkout, tmp_path):
    # Lending it this Python's pip saves the seconds that unpacking its own would take.
    pip = Path(pytest.importorskip("pip").__file__).parent
    shutil.copytree(pip, tmp_path / "lent" / "pip")
    env = {name: value for name, value in os.environ.items() if not name.startswith("PIP_")}
    env |= {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": tmp_path.as_uri(), "PIP_CONFIG_FILE": os.devnull}
    env |= {"PYTHONPATH": str(tmp_path / "lent")}

    def run(*flags, **more):
        command = [sys.executable, *flags, str(checkout / "main.py"), "my game.palago"]
        return subprocess.run(command, env=env | more, capture_output=True, text=True, check=False)

    return run


def offer_wheel(folder, machine="any"):
    with zipfile.ZipFile(folder / f"pebble-1.2-py3-none-{machine}.whl", "w") as wheel:
        for name, text in WHEEL.items():
            wheel.writestr(name, text)


def test_a_failed_first_start_does_no_harm_to_the_second(checkout, start, tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        index = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        first = start(PIP_NO_INDEX="0", PIP_INDEX_URL=index, PIP_TIMEOUT="1", no_proxy="*")
    assert first.returncode == 1
    assert "needs the network" in first.stderr
    (checkout / ".venv" / "half-made").touch()

    offer_wheel(tmp_path)
    second, third = start(), start("-S")
    assert "Installing the packages" in second.stderr
    assert not (checkout / ".venv" / "half-made").exists()
    assert (second.returncode, third.returncode, third.stderr) == (7, 7, "")
    assert second.stdout == third.stdout == f"{checkout / '.venv'}|my game.palago\n"


def test_a_wheel_for_another_machine_is_not_blamed_on_the_network(start, tmp_path):
    offer_wheel(tmp_path, "linux_s390x")
    words = start().stderr
    assert "No matching distribution found for pebble" in words
    assert "no version of one for this machine" in words
    assert "network" not in words


RETRY = "WARNING: Retrying (Retry(total=1)) after connection broken by 'NewConnectionError("
REFUSED = "ERROR: Could not install packages due to an OSError: "


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (f"{REFUSED}[Errno 28] No space left on device", "disk is full"),
        ("error: subprocess-exited-with-error\nNo space left on device", "disk is full"),
        (f"{REFUSED}[Errno 13] Permission denied: 'pygame'", "no permission"),
        (f"{REFUSED}[WinError 5] Zugriff verweigert", "no permission"),
        ("error: metadata-generation-failed", "not ready-made for this machine"),
        (f"{RETRY})'\nERROR: Failed building wheel for pygame-ce", "64-bit system"),
        (f"{RETRY}[Errno 13] Permission denied)'\nNo matching distribution", "needs the network"),
        ("ERROR: Invalid requirement: 'pebble=1'", r"own words are above\.$"),
    ],
)
def test_a_failure_of_pip_gets_its_true_cause(words, cause, venv, requirements, monkeypatch):
    monkeypatch.setattr(environment, "_succeeds", lambda *command: True)
    monkeypatch.setattr(environment, "_relay", lambda command: (1, words))
    with pytest.raises(SystemExit, match=cause):
        environment.prepare(requirements)


def test_a_first_start_from_idle_or_without_streams(checkout, start, tmp_path):
    offer_wheel(tmp_path)
    shown = start("-c", IDLE.format(stream="io.StringIO()")).stdout
    assert shown.startswith("Installing the packages")
    assert shown.endswith(f"{checkout / '.venv'}|my game.palago\n status 7\n")

    (checkout / "requirements.txt").write_text("pebble>=1.1\n")
    assert start("-c", IDLE.format(stream="None")).stdout == " status 7\n"


def test_a_second_start_waits_for_the_first(venv, monkeypatch, capsys):
    with ExitStack() as first:
        first.enter_context(environment._one_at_a_time())
        monkeypatch.setattr(environment.time, "sleep", lambda seconds: first.close())
        with environment._one_at_a_time():
            assert "Waiting for another start" in capsys.readouterr().err


def test_without_a_venv_module_it_says_what_to_install(venv, requirements, monkeypatch):
    monkeypatch.setattr(environment, "_succeeds", lambda *command: False)
    with pytest.raises(SystemExit, match="apt install python3-venv"):
        environment.prepare(requirements)


def test_a_checkout_that_cannot_be_written_gets_advice(requirements, monkeypatch):
    monkeypatch.setattr(environment, "VENV", requirements / ".venv")
    with pytest.raises(SystemExit, match="folder that you can write to"):
        environment.prepare(requirements)


@pytest.mark.parametrize(
    ("installed", "enough"),
    [
        ({"pygame-ce": (2, 5, 6), "font": (0, 1)}, True),
        ({"pygame-ce": (2, 10, 0), "font": (0, 1)}, True),
        ({"pygame-ce": (2, 5, 5), "font": (0, 1)}, False),
        ({"pygame-ce": (3, 0, 0), "font": (0, 1)}, False),
        ({"pygame-ce": (2, 5, 6)}, False),
        ({"pygame": (2, 6, 1), "font": (0, 1)}, False),
        ({"pygame": (2, 6, 1), "pygame-ce": (2, 5, 6), "font": (0, 1)}, False),
    ],
)
def test_which_packages_are_good_enough(installed, enough, requirements, monkeypatch):
    monkeypatch.setattr(environment, "_installed", lambda name: installed.get(name, ()))
    assert environment.satisfied(requirements) == enough


def test_packages_are_installed_again_only_when_the_requirements_change(
    venv, requirements, monkeypatch
):
    installs = []
    monkeypatch.setattr(environment, "_install", installs.append)
    environment.interpreter().parent.mkdir(parents=True)
    environment.interpreter().touch()
    tools = requirements.with_name("tools.txt")
    tools.write_text("-r requirements.txt\nruff\n")
    for text in ("font", "font", "font>=2"):
        requirements.write_text(text)
        environment.prepare(tools)
    assert installs == [tools, tools]


def test_windows_keeps_its_python_elsewhere(venv, monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert environment.interpreter() == venv / "Scripts" / "python.exe"


def test_an_old_python_is_told_so(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (3, 9, 2))
        with pytest.raises(SystemExit, match=r"3\.10 or newer"):
            main.main()


def test_a_worker_that_imports_main_again_starts_nothing(capsys):
    assert "main" in runpy.run_path(str(ROOT / "main.py"), run_name="__mp_main__")
    assert capsys.readouterr() == ("", "")
