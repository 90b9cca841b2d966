"""Puts the game together, and runs it."""

from __future__ import annotations

import random
import sys
from dataclasses import replace

import pygame

from game.bots.worker import Thinker, Worker
from game.engine.audio import Audio
from game.engine.loop import Loop
from game.engine.window import NoDisplay, Window
from game.options import Options
from game.paths import ASSETS
from game.scenes import modes
from game.scenes.app import App, House
from game.scenes.host import Host
from game.scenes.menu import Menu
from game.storage.settings import Settings
from game.storage.shelf import Shelf, default_root
from game.ui import tiles

_NO_DISPLAY = 2


def play(options: Options) -> int:
    """Run the game until it is quit, and give the exit status."""
    try:
        host = assemble(options, Worker())
    except NoDisplay as error:
        print(f"palago: the game needs a display: {error}", file=sys.stderr)
        return _NO_DISPLAY
    try:
        host.app.loop.run(host)
    finally:
        dismantle(host.app)
        pygame.quit()
    return 0


def assemble(options: Options, thinker: Thinker) -> Host:
    """Open the window on the first scene. Raises `NoDisplay`."""
    shelf = Shelf(options.data_dir or default_root())
    settings = Settings.load(shelf)
    fullscreen = settings.fullscreen if options.fullscreen is None else options.fullscreen
    window = Window("Palago", options.size, fullscreen=fullscreen)
    window.set_icon(tiles.loose(52, 120))
    loop = Loop(window, Audio(ASSETS / "sounds", mute=options.mute))
    app = App(loop, shelf, thinker, random.Random(options.seed), House())
    app.apply(replace(settings, language=options.language or settings.language))
    loop.audio.loop("music")
    app.stack.push(Menu(app))
    host = Host(app)
    if options.file:
        host.open(options.file)
    elif options.start in app.house.modes:
        modes.start(app, options.start)
    return host


def dismantle(app: App) -> None:
    app.loop.close()
    app.thinker.close()
    app.shelf.close()
