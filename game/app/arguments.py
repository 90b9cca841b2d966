"""The parsers of the command line."""

from __future__ import annotations

import math
import os
import re
from argparse import ArgumentParser, ArgumentTypeError, RawDescriptionHelpFormatter
from collections.abc import Sequence
from pathlib import Path

from game import __version__
from game.app.modes import menu_modes
from game.app.options import Options
from game.languages import languages

_SMALLEST_WINDOW_PIXELS = 320
_LARGEST_WINDOW_PIXELS = 8192
_COMMANDS = """\
commands, which need no display (each has its own --help):
  check FILE... [--json]      replay records and say how they stand
  suggest FILE...             print the computer's turn in duel records
  picture FILE --out OUT.png  draw a record's final position, as PNG or SVG

exit status: 0 for success, 1 for a refused record, 2 for a wrong call"""


def options(argv: Sequence[str]) -> Options:
    parser = ArgumentParser(
        "palago",
        description="Creature puzzles, duels, party and rainbow games on yellow and blue tiles.",
        epilog=_COMMANDS,
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("file", nargs="?", type=_record, metavar="FILE", help="a record to open")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--fullscreen", action="store_const", const=True, help="fill the screen")
    add("--windowed", action="store_const", const=False, dest="fullscreen", help="use a window")
    add = parser.add_argument
    add("--size", type=_size, metavar="WxH", help="the window's size, such as 1280x720")
    add("--kiosk", action="store_true", help="run unattended, for visitors")
    add(
        "--renderer",
        choices=("auto", "gpu", "software"),
        default="auto",
        help="draw on the graphics card or without it (default: on it, if there is one)",
    )
    add("--mute", action="store_true", help="play no sound")
    add("--language", type=str.lower, choices=languages(), help="the language of the game")
    add("--seed", type=int, metavar="N", help="repeat the same lots, dice and shuffles")
    add("--data-dir", type=_folder, metavar="DIR", help="where settings and progress are kept")
    add("--start", type=str.lower, choices=menu_modes(), help="go straight to a mode")
    add("--version", action="version", version=f"Palago {__version__}")
    return Options(**vars(parser.parse_args(argv)))


def check() -> ArgumentParser:
    parser = ArgumentParser("palago check", description="Replay records and say how they stand.")
    parser.add_argument("files", nargs="+", metavar="FILE", help="a record of any game")
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each file")
    return parser


def suggest() -> ArgumentParser:
    parser = ArgumentParser("palago suggest", description="Print the computer's turn in duels.")
    add = parser.add_argument
    add("files", nargs="+", metavar="FILE", help="a duel record")
    add("--level", type=int, choices=range(1, 6), default=5, help="the strength (default: 5)")
    add("--seconds", type=_seconds, metavar="S", help="the most time to think, per file")
    add("--seed", type=int, default=0, metavar="N", help="picks among equal turns (default: 0)")
    return parser


def picture() -> ArgumentParser:
    parser = ArgumentParser("palago picture", description="Draw a record's final position.")
    parser.add_argument("file", metavar="FILE", help="a record of any game")
    parser.add_argument("--out", type=_image, required=True, help="a .png or .svg file to write")
    return parser


def _record(text: str) -> Path:
    if "." not in text and not os.path.lexists(text):
        raise ArgumentTypeError(f"{text!r} is no file, and no command (check, suggest, picture)")
    return Path(text)


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{1,9})[xX×]([0-9]{1,9})", text)
    if not match:
        raise ArgumentTypeError(f"{text!r} is not a size: write it like 1280x720")
    least, most = _SMALLEST_WINDOW_PIXELS, _LARGEST_WINDOW_PIXELS
    if not all(least <= int(side) <= most for side in match.groups()):
        raise ArgumentTypeError(f"each side is from {least} to {most} pixels")
    return int(match[1]), int(match[2])


def _folder(text: str) -> Path:
    if not text:
        raise ArgumentTypeError("the folder's name is empty")
    return Path(os.path.expanduser(text))  # noqa: PTH111 (`Path.expanduser` raises without a home)


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise ArgumentTypeError(f"{text!r} is not a number of seconds above zero, such as 0.5")
    return seconds


def _image(text: str) -> Path:
    if Path(text).suffix.lower() not in (".png", ".svg"):
        raise ArgumentTypeError(f"{text!r} must end in .png or .svg")
    return Path(text)
