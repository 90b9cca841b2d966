"""Puts the game together, and runs it."""

from __future__ import annotations

import gc
import os
import random
import signal
import sys
import threading
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pygame

from game.app.console import print_error
from game.app.modes import MODES, menu_modes
from game.app.options import Options
from game.bots.worker import InlineRunner, JobRunner, Worker
from game.content.creatures import creatures
from game.engine.audio import Audio
from game.engine.graphics.window import NoDisplay, Window
from game.engine.loop import Loop
from game.paths import ASSETS
from game.scenes import modes
from game.scenes.common import creature_art
from game.scenes.common.app import App, Restrictions
from game.scenes.kiosk import KioskSupervisor, kiosk_restrictions
from game.scenes.kiosk.error_screen import ErrorScreen
from game.scenes.supervisor import Supervisor
from game.storage.files.log import Log
from game.storage.files.save_store import Notice, SaveStore, default_root
from game.storage.kiosk_settings import KioskError, kiosk_file, load_kiosk, only_kiosk
from game.storage.pad_mappings import load_pads, read_pads
from game.storage.settings import Settings
from game.ui import theme
from game.ui.tiles import tile_art

_KIOSK_LOG = "kiosk.log"
_CANNOT_START = 2
_PRELOAD_AFTER_SECONDS = 0.3
# The longest that a thread which paints or preloads keeps a frame waiting.
_THREAD_SLICE_SECONDS = 0.001


def play(options: Options) -> int:
    """Run the game until it is quit, and give the exit status."""
    folder = options.data_dir or default_root()
    try:
        with only_kiosk(folder if options.kiosk else None):
            _run(assemble(options, Worker()))
    except (NoDisplay, KioskError) as error:
        cause = f"the game needs a display: {error}" if isinstance(error, NoDisplay) else str(error)
        print_error(f"palago: {cause}")
        if options.kiosk and folder:
            Log(folder / _KIOSK_LOG).write(cause)
        if isinstance(error, KioskError):
            _show_kiosk_error(options, cause)
        return _CANNOT_START
    return 0


def assemble(options: Options, job_runner: JobRunner) -> Supervisor:
    """Open the window on the first scene. Raises `NoDisplay` or `KioskError`."""
    folder = options.data_dir or default_root()
    build = _assemble_kiosk if options.kiosk else _assemble_for_home
    supervisor = build(options, job_runner, folder)
    supervisor.app.ui.audio.play_music("music")
    supervisor.start_afresh()
    if options.file:
        supervisor.open(options.file)
    elif options.start:
        modes.start(supervisor.app, options.start)
    return supervisor


def dismantle(app: App) -> None:
    app.loop.close()
    app.job_runner.close()
    app.saves.close()


def preload() -> None:
    """Do ahead of time what would hold up the first frame of a mode."""
    for mode in MODES.values():
        mode.load()
    for creature in creatures():
        _ = creature_art.dressed(creature.key).bounds
    gc.freeze()  # All this stays loaded, and scanning it for garbage would cost a frame.


def _run(supervisor: Supervisor) -> None:
    supervisor.forgiving = True
    loop = supervisor.app.loop
    # SDL would pass this on as a wish to quit, which a kiosk refuses.
    signal.signal(signal.SIGTERM, lambda *_: loop.stop())
    sys.setswitchinterval(_THREAD_SLICE_SECONDS)
    preloading = threading.Timer(_PRELOAD_AFTER_SECONDS, preload)
    preloading.start()
    try:
        loop.run(supervisor)
    finally:
        preloading.cancel()
        dismantle(supervisor.app)
        pygame.quit()


def _show_kiosk_error(options: Options, cause: str) -> None:
    with suppress(NoDisplay):
        loop = _open_window(replace(options, mute=True, renderer="software"))
        app = App(loop, SaveStore(None), InlineRunner(), random.Random(), Restrictions(), MODES)
        _apply_settings(app, options, Settings(fullscreen=True))
        app.stack.push(ErrorScreen(app, cause))
        if loop.window.visible:
            loop.run(Supervisor(app, Log(None)))
        dismantle(app)


def _assemble_for_home(options: Options, job_runner: JobRunner, folder: Path | None) -> Supervisor:
    loop = _open_window(options)
    saves = SaveStore(folder)
    if folder is None:
        saves.notices.append(Notice("no-home"))
    app = App(loop, saves, job_runner, random.Random(options.seed), Restrictions(), MODES)
    loop.input.joysticks.mappings = load_pads(saves)
    _apply_settings(app, options, app.settings)
    return Supervisor(app, Log(folder / "errors.log" if folder else None))


def _assemble_kiosk(options: Options, job_runner: JobRunner, folder: Path | None) -> Supervisor:
    """Its saves are in memory, so what a family keeps in the same folder is never opened."""
    log = Log(folder / _KIOSK_LOG if folder else None)
    kiosk = load_kiosk(folder, menu_modes())
    # SDL drops gamepad events while the window lacks the focus, as on Wayland with no keyboard.
    os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    loop = _open_window(options)
    loop.screensaver.forbid()
    path = kiosk_file(folder, menu_modes()) if folder else None
    source = path if path and os.access(path, os.R_OK) else "the usual settings"
    started = f"The kiosk runs by {source}, {'with a' if kiosk.pin else 'with no'} PIN."
    log.write(started, aloud=True)
    try:
        loop.input.joysticks.mappings = read_pads(folder) if folder else {}
    except ValueError as error:
        log.write(str(error), aloud=True)
    rng = random.Random(options.seed)
    app = App(loop, SaveStore(None), job_runner, rng, kiosk_restrictions(kiosk), MODES)
    _apply_settings(app, options, replace(kiosk.settings, fullscreen=True))
    return KioskSupervisor(app, log, kiosk, options.start)


def _open_window(options: Options) -> Loop:
    whole = options.kiosk and options.fullscreen is not False
    window = Window("Palago", options.size, options.renderer, whole=whole)
    window.set_icon(tile_art.loose.exact(52, 120))
    return Loop(window, Audio(ASSETS / "sounds", mute=options.mute), theme.DIMMING)


def _apply_settings(app: App, options: Options, settings: Settings) -> None:
    """The command line overrides the settings, for this run."""
    wanted = settings.fullscreen if options.fullscreen is None else options.fullscreen
    app.loop.window.fullscreen = wanted
    app.apply(replace(settings, language=options.language or settings.language))
