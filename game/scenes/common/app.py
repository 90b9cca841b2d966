"""What all scenes share, and the actions that reach outside the game."""

from __future__ import annotations

import random
from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any

from game.bots.worker import JobRunner
from game.engine import desktop
from game.engine.loop import Loop
from game.languages import languages
from game.scenes.common.mode_entry import ModeEntry
from game.storage.day_table import DayTable
from game.storage.files.save_store import SaveStore
from game.storage.gallery import Gallery
from game.storage.kept_games import KeptGames
from game.storage.settings import VISITOR_SETTINGS, Settings
from game.storage.upgrade import open_family
from game.ui import theme
from game.ui.context import Ui
from game.ui.screen import Screen
from game.ui.words import system_language


class Permission(Enum):
    """What a kiosk can forbid."""

    QUIT = auto()
    SWITCH_FULLSCREEN = auto()
    CHANGE_SETTINGS = auto()
    OPEN_FILE = auto()
    EXPORT = auto()
    DELETE = auto()
    TYPE_NAMES = auto()
    SHOW_FAMILY = auto()


@dataclass(frozen=True)
class Restrictions:
    """What a kiosk takes away. The default restricts nothing."""

    forbidden: frozenset[Permission] = frozenset()
    modes: tuple[str, ...] | None = None  # those on the menu, or None for all
    short_games: bool = False
    first_mode: str = ""  # the one that is moved to the head of the menu


class App:
    def __init__(
        self,
        loop: Loop,
        saves: SaveStore,
        job_runner: JobRunner,
        rng: random.Random,
        restrictions: Restrictions,
        modes: Mapping[str, ModeEntry[App]],
    ) -> None:
        self.loop = loop
        self.stack = loop.stack
        self.ui = Ui(loop)
        self.saves = saves
        self.family = open_family(saves)
        self.games = KeptGames(saves)
        self.tips_given: set[str] = set()  # their keys, since the game was started
        self.day_table: DayTable | None = None  # a kiosk's, which outlasts its visitors
        self.job_runner = job_runner
        self.rng = rng
        self.restrictions = restrictions
        self.modes = modes
        self.open_path = desktop.open_path
        self.settings = Settings.load(saves)
        self.apply(self.settings)

    @property
    def unsaved(self) -> bool:
        """Whether quitting would lose something. A kiosk is not quit, and forgets on purpose."""
        return self.saves.unsaved and self.allows(Permission.QUIT)

    @property
    def gallery(self) -> Gallery:
        return Gallery(self.saves, self.family)

    def allows(self, permission: Permission) -> bool:
        return permission not in self.restrictions.forbidden

    def offers(self, mode: str) -> bool:
        """Whether a mode may be started. One without a card is as open as those that lead to it."""
        offered = self.restrictions.modes
        return offered is None or mode in offered or not self.modes[mode].card

    def forget_visitor(self) -> None:
        """Drop all that a kiosk holds in memory."""
        self.saves.clear()
        self.tips_given.clear()
        self.family = open_family(self.saves)
        self.games = KeptGames(self.saves)

    def seed(self) -> int:
        return self.rng.getrandbits(32)

    def apply(self, settings: Settings) -> None:
        """Put settings into effect, without saving them."""
        self.settings = settings
        ui, audio = self.ui, self.ui.audio
        known = settings.language in languages()
        ui.words.language = settings.language if known else system_language()
        ui.clock.reduced_motion, ui.high_contrast = settings.reduced_motion, settings.high_contrast
        volumes = settings.effects, settings.music, settings.voice
        audio.effects, audio.music, audio.voice = (settings.volume * share for share in volumes)
        self.stack.refresh()

    def change(self, **changes: Any) -> None:
        """Change some settings, and keep them."""
        if not (self.allows(Permission.CHANGE_SETTINGS) or changes.keys() <= VISITOR_SETTINGS):
            return
        self.apply(replace(self.settings, **changes))
        replace(Settings.load(self.saves), **changes).save(self.saves)

    def home(self) -> None:
        self.ui.audio.stop_speaking()
        self.stack.pop_to(self.stack.scenes[0])

    def say(self, icon: str, text: str, colour: str = theme.BLUE) -> None:
        """Show a message on whichever screen is on top."""
        if isinstance(self.stack.top, Screen):
            self.stack.top.say(icon, text, colour)

    def quit(self) -> None:
        if self.allows(Permission.QUIT):
            self.loop.stop()

    def switch_fullscreen(self) -> None:
        if self.allows(Permission.SWITCH_FULLSCREEN):
            self.loop.window.fullscreen = not self.loop.window.fullscreen
            self.change(fullscreen=self.loop.window.fullscreen)
