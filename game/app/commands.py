"""What the commands do. Each returns its exit status, and imports only what it needs."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from game.app.console import print_error, print_json, print_line
from game.app.options import Options
from game.rules.duel import Duel, Move
from game.rules.game import IllegalMove
from game.storage.records import NOTATIONS, load_record
from game.storage.records.notation import RecordError, write_tiles

SUCCESS = 0
REFUSED = 1
WRONG_CALL = 2


def check(files: Sequence[str], as_json: bool) -> int:
    status = SUCCESS
    for file in files:
        try:
            record = load_record(file)
        except RecordError as error:
            status = REFUSED
            if as_json:
                print_json(file=file, ok=False, line=error.line, message=error.message)
            else:
                print_error(_refusal(file, error))
            continue
        notation, state = NOTATIONS[record.game], record.history.state
        if as_json:
            print_json(file=file, ok=True, game=record.game, **notation.report(state))
        else:
            print_line(f"{file}: {notation.describe(state)}")
    return status


def suggest(files: Sequence[str], level: int, seed: int, seconds: float | None) -> int:
    status = SUCCESS
    for file in files:
        try:
            print_line(write_tiles(_choose_turn(file, level, seed, seconds)))
        except RecordError as error:
            status = REFUSED
            print_error(_refusal(file, error))
            if len(files) > 1:  # A comment keeps the lines in step with the files.
                print_line(f"# {file}: no turn")
    return status


def picture(file: str, out: Path) -> int:
    try:
        record = load_record(file)
    except RecordError as error:
        print_error(_refusal(file, error))
        return REFUSED
    _require_pygame_ce()
    from game.ui.export.position_picture import draw_position

    image = draw_position(record.history.state, out.suffix.lower())
    try:
        out.write_bytes(image)
    except OSError as error:
        print_error(f"{out}: the picture cannot be written: {error.strerror or error}")
        return WRONG_CALL
    return SUCCESS


def play(options: Options) -> int:
    if options.file:
        try:
            load_record(options.file)
        except RecordError as error:
            print_error(_refusal(str(options.file), error))
            return REFUSED
    _require_pygame_ce()
    from game.app import launch

    return launch.play(options)


def _refusal(file: str, error: RecordError) -> str:
    place = file if error.line is None else f"{file}, line {error.line}"
    return f"{place}: {error.message}"


def _choose_turn(file: str, level: int, seed: int, seconds: float | None) -> Move:
    from game.bots.duel import choose

    record = load_record(file)
    duel = record.history.state
    if not isinstance(duel, Duel):
        raise RecordError(f"this is a {record.game} record, and turns are suggested for duels only")
    if duel.outcome:
        raise RecordError(f"the game is already over: {NOTATIONS[record.game].describe(duel)}")
    try:
        return choose(duel, level, seed, seconds)
    except IllegalMove as error:
        raise RecordError(str(error)) from None


def _require_pygame_ce() -> None:
    try:
        import pygame
    except ImportError as error:
        cause = f"it cannot be loaded ({error})"
    else:
        if getattr(pygame, "IS_CE", False):
            return
        cause = "the other pygame is in its place"
    raise SystemExit(
        f"Palago needs pygame-ce, but {cause}. Run 'python -m pip uninstall pygame pygame-ce'"
        " and then 'python -m pip install pygame-ce'."
    )
