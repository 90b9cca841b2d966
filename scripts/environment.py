"""The checkout's own `.venv`, made when it is first needed. Only the standard library is used."""

from __future__ import annotations

import errno
import importlib
import os
import platform
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import metadata
from pathlib import Path
from typing import BinaryIO

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"

# It is there from before the environment is made until its packages are in.
_UNFINISHED = "unfinished"
_NO_VENV = """\
Python could not make the environment, because its 'venv' module is missing or incomplete.
On Debian, Ubuntu or Raspberry Pi OS run 'sudo apt install python3-venv', then start again."""
# What pip prints, and what it means. The first match counts, because one failure brings on
# others: without a network pip also finds no version, and on a full disk it cannot build.
_PIP_FAILURES = {
    r"\[Errno 28\]|\[WinError 112\]|No space left on device|Disk quota exceeded": (
        "The disk is full. Make room on it, then start again."
    ),
    r"OSError:\s+\[(Errno (1|13|30)|WinError 5)\]": (
        "There is no permission to write them. Move the game to a folder that you can write to."
    ),
    r"metadata-generation-failed|subprocess-exited-with-error|Failed (building|to build)": (
        "One is not ready-made for this machine ({machine}), and could not be built.\n"
        "Use a 64-bit system, also on a Raspberry Pi, and a 64-bit Python that is not brand new."
    ),
    r"connection broken|ConnectionPool|ProxyError|connection-failed|incomplete-download": (
        "The first start needs the network: check the connection or proxy, then start again."
    ),
    r"No matching distribution": (
        "The package index that pip uses offers no version of one for this machine ({machine})."
    ),
}
_NO_LOCKS = (errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP, errno.EINVAL)


def enter(requirements: Path) -> None:
    """Return if this Python has the packages. Otherwise run the program in `.venv` instead."""
    if satisfied(requirements):
        return
    if Path(sys.executable).parent.resolve() != interpreter().parent.resolve():
        _hand_over(prepare(requirements))
    _stamp(requirements).unlink(missing_ok=True)
    prepare(requirements)
    importlib.invalidate_caches()
    if not satisfied(requirements):
        sys.exit(f"The packages in {VENV} are at odds. Delete that folder, then start again.")


def packages(requirements: Path) -> dict[str, str]:
    """The names in a requirements file, each with its bounds."""
    text = requirements.read_text(encoding="utf-8")
    return dict(re.findall(r"^(\w[\w.-]*)([^#\n]*)", text, re.MULTILINE))


def satisfied(requirements: Path) -> bool:
    """Whether this Python has each package, within its `>=` and `<` bounds."""
    # The other pygame installs over the same files as pygame-ce, and breaks it in odd ways.
    if _installed("pygame"):
        return False
    for name, bounds in packages(requirements).items():
        version = _installed(name)
        limits = re.findall(r"(>=|<) *([0-9.]+)", bounds)
        if not version or any((version < _numbers(v)) != (sign == "<") for sign, v in limits):
            return False
    return True


def prepare(requirements: Path) -> Path:
    """The Python of a `.venv` that has the packages. Exits with advice if there can be none."""
    stamp, wanted = _stamp(requirements), _fingerprint(requirements)

    def ready() -> bool:
        return interpreter().is_file() and stamp.is_file() and stamp.read_bytes() == wanted

    try:
        if not ready():
            with _one_at_a_time():
                if not ready():
                    _install(requirements)
                    stamp.write_bytes(wanted)
    except OSError as error:
        sys.exit(
            f"{VENV} cannot be made: {error.strerror or error}.\nMove the game to a folder that"
            f" you can write to, or run 'python -m pip install -r {requirements.name}'."
        )
    return interpreter()


def interpreter() -> Path:
    return VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def _install(requirements: Path) -> None:
    _tell(f"Installing the packages of {requirements.name} in {VENV}. This is needed only once.")
    python = interpreter()
    recent = "import sys; assert sys.version_info >= (3, 10) and sys.prefix != sys.base_prefix"
    if (VENV / _UNFINISHED).exists() or not _succeeds(python, "-c", recent):
        _make_afresh()
    if not (_succeeds(python, "-c", "import pip") or _succeeds(python, "-m", "ensurepip")):
        sys.exit(_NO_VENV)
    pip = [str(python), "-m", "pip", "install", "--disable-pip-version-check", "--retries", "2"]
    status, words = _relay([*pip, "--quiet", "-r", str(requirements)])
    if status:
        sys.exit(f"The packages could not be installed; pip's own words are above.{_cause(words)}")
    (VENV / _UNFINISHED).unlink(missing_ok=True)


def _cause(words: str) -> str:
    """A line on why pip failed, or nothing if its words do not tell."""
    bits = 64 if sys.maxsize > 2**32 else 32
    machine = (
        f"{platform.system()} {platform.machine()}, {bits}-bit Python {sys.version.split()[0]}"
    )
    causes = (cause for sign, cause in _PIP_FAILURES.items() if re.search(sign, words))
    return next((f"\n{cause.format(machine=machine)}" for cause in causes), "")


def _make_afresh() -> None:
    # Moved before it is deleted, so that an interruption cannot leave half of it in use.
    old = VENV.with_name(".venv-old")
    shutil.rmtree(old, ignore_errors=True)
    if VENV.exists():
        VENV.rename(old)
        shutil.rmtree(old, ignore_errors=True)
    VENV.mkdir()
    (VENV / _UNFINISHED).touch()
    if not _succeeds(sys.executable, "-m", "venv", "--without-pip", str(VENV)):
        sys.exit(_NO_VENV)


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """A second start waits for the first, instead of taking its work for interrupted."""
    folder = VENV.with_name(".venv-lock")
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / ".lock").open("ab") as file:
        if not _lock(file):
            _tell("Waiting for another start of Palago, which is installing the packages.")
            while not _lock(file):
                time.sleep(0.5)
        yield


def _lock(file: BinaryIO) -> bool:
    """Whether to go ahead. The game locks with `filelock`, which is not installed yet."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return error.errno in _NO_LOCKS  # as on some network drives
    return True


def _hand_over(python: Path) -> None:
    # Other options of the interpreter stay behind, since some would hide the environment.
    command = [str(python), *(["-X", "dev"] if sys.flags.dev_mode else []), *sys.argv]
    try:
        if not _has_console():  # An exec would replace IDLE's shell, and lose every message.
            sys.exit(_relay(command)[0])
        if sys.platform == "win32":  # There, exec would give the console back too early.
            sys.exit(subprocess.call(command))
        os.execv(python, command)
    except OSError as error:
        sys.exit(f"{python} does not run: {error.strerror}. Delete {VENV}, then start again.")


def _has_console() -> bool:
    """Whether a child can share our output. IDLE's has no descriptor, and `pythonw` has none."""
    try:
        sys.stderr.fileno()
    except (AttributeError, OSError, ValueError):
        return False
    return True


def _relay(command: list[str]) -> tuple[int, str]:
    """Run a Python, and pass on what it prints as it comes. Returns its status and those words."""
    lines = []
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        env={**os.environ, "PYTHONIOENCODING": "utf-8", "PYTHONUNBUFFERED": "1"},
        creationflags=0 if _has_console() else getattr(subprocess, "CREATE_NO_WINDOW", 0),
    ) as child:
        for line in child.stdout or ():
            lines.append(line)
            _tell(line.rstrip("\n"))
    return child.returncode, "".join(lines)


def _stamp(requirements: Path) -> Path:
    return VENV / f"installed-{requirements.name}"


def _fingerprint(requirements: Path) -> bytes:
    """The text of a requirements file, and of those that it includes."""
    text = requirements.read_bytes()
    included = re.findall(r"^-r +(\S+)", text.decode(), re.MULTILINE)
    return text + b"".join(_fingerprint(requirements.with_name(name)) for name in included)


def _installed(package: str) -> tuple[int, ...]:
    try:
        return _numbers(metadata.version(package) or "")
    except metadata.PackageNotFoundError:
        return ()


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"[0-9]+", version)))


def _succeeds(python: Path | str, *arguments: str) -> bool:
    try:
        return not subprocess.run([python, *arguments], capture_output=True, check=False).returncode
    except OSError:
        return False


def _tell(text: str) -> None:
    if sys.stderr:
        print(text, file=sys.stderr, flush=True)
