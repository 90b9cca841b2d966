"""The entry point: `python main.py` and the installed `palago` both call `main`."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from game.app import arguments, commands
from game.app.console import print_error

INTERRUPTED = 130
PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command or the game, and return the exit status."""
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()  # A packed program is its own worker.
    _prepare_console()
    try:
        status = _run(list(sys.argv[1:] if argv is None else argv))
        print(end="", flush=True)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        _drop_unwritten_output()
        return PIPE_CLOSED
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        print_error(f"palago stopped: {type(error).__name__}: {error}")
        _drop_unwritten_output()
        return commands.REFUSED
    return status


def _run(argv: list[str]) -> int:
    command, *rest = argv or [""]
    try:
        if command == "check":
            call = arguments.check().parse_intermixed_args(rest)
            return commands.check(call.files, call.json)
        if command == "suggest":
            call = arguments.suggest().parse_intermixed_args(rest)
            return commands.suggest(call.files, call.level, call.seed, call.seconds)
        if command == "picture":
            call = arguments.picture().parse_args(rest)
            return commands.picture(call.file, call.out)
        return commands.play(arguments.options(argv))
    except SystemExit as stop:  # after --help, --version, a wrong call, or a message
        if isinstance(stop.code, str):
            print_error(stop.code)
            return commands.REFUSED
        return stop.code or commands.SUCCESS


def _prepare_console() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _drop_unwritten_output() -> None:
    """Python would try to write it again as it exits, and print a traceback."""
    try:
        print(end="", flush=True)
    except OSError:
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
