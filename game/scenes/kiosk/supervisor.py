"""Minds a kiosk: it sees visitors come and go, tidies up after them, and lets staff out."""

from __future__ import annotations

from game.engine.input.intents import Command, Drag, Drop, Hover, Intent, Press, Tap
from game.scenes.common.app import App, Permission, Restrictions
from game.scenes.kiosk.attract_show import Show
from game.scenes.kiosk.idle_countdown import Countdown
from game.scenes.kiosk.idle_timer import Presence
from game.scenes.kiosk.pin import Lock, PinPad
from game.scenes.menu import Menu
from game.scenes.supervisor import Supervisor
from game.storage.files.log import Log
from game.storage.kiosk_settings import Kiosk

# After waking, so that a double tap or a flat hand starts no game.
_DEAF_SECONDS = 0.4
_HOLD_SECONDS = 5.0
_CORNER = 160


def kiosk_restrictions(kiosk: Kiosk) -> Restrictions:
    allowed = {Permission.TYPE_NAMES} if kiosk.type_names else set()
    return Restrictions(frozenset(Permission) - allowed, kiosk.modes, kiosk.short_games)


class KioskSupervisor(Supervisor):
    """The app's settings, as it finds them, are what each visitor starts with."""

    def __init__(self, app: App, log: Log, kiosk: Kiosk) -> None:
        super().__init__(app, log)
        self.kiosk = kiosk
        self._clock = app.ui.clock
        self._settings = app.settings
        self._presence = Presence(self._clock)
        self._lock = Lock(self._clock, kiosk.pin, log.write)
        self._deaf_until = 0.0
        self._corner_since: float | None = None

    @property
    def pointing(self) -> bool:
        return super().pointing and not isinstance(self.app.stack.top, Show)

    def intercept(self, intent: Intent) -> bool:
        alive, asleep = self._presence.notice(intent), self._asleep
        top = self.app.stack.top
        if isinstance(top, Countdown) and isinstance(intent, Hover):
            # The mouse is on its way to the button, and its click must not reach the game.
            if alive:
                top.wind_up()
            return False
        self._watch_corner(intent)
        if self._corner_since is not None and isinstance(top, Show):
            return True
        if asleep and alive:
            self._wake()
        if intent is Command.STAFF:
            self._let_staff_out()
        elif asleep or self._clock.now < self._deaf_until:
            if alive:
                self.app.ui.input.ignore_held()
        else:
            return super().intercept(intent)
        return True

    def update(self, dt: float) -> None:
        super().update(dt)
        if not self.app.ui.input.pointer_down:
            self._corner_since = None
        since = self._corner_since
        if since is not None and self._clock.now - since >= _HOLD_SECONDS:
            self._let_staff_out()
        top = self.app.stack.top
        if isinstance(top, Countdown) and top.over:
            self._tidy_up()
        elif not self._asleep and self._presence.idle_seconds >= self.kiosk.idle_seconds:
            self.app.ui.input.ignore_held()
            self.app.stack.push(Countdown(self.app))
        self.app.ui.audio.silenced = self.kiosk.silent_show and isinstance(self.app.stack.top, Show)

    def start_afresh(self) -> None:
        self._corner_since = None
        self._presence.reset()
        super().start_afresh()

    @property
    def _asleep(self) -> bool:
        return isinstance(self.app.stack.top, Countdown | Show)

    def _wake(self) -> None:
        self._deaf_until = self._clock.now + _DEAF_SECONDS
        if isinstance(self.app.stack.top, Show):
            self.start_afresh()
        else:
            self.app.stack.pop()

    def _tidy_up(self) -> None:
        """The scenes go first, since one may save something as it leaves."""
        self.start_afresh()
        self.app.saves.clear()
        self.app.apply(self._settings)
        self.app.stack.replace(Show(self.app))

    def _watch_corner(self, intent: Intent) -> None:
        if isinstance(intent, Press | Drag):
            m = self.app.ui.m
            inside = m.box(_CORNER).collidepoint(intent.at)
            if not (inside and isinstance(self.app.stack.top, Menu | Show)):
                self._corner_since = None
            elif isinstance(intent, Press):
                self._corner_since = self._clock.now
        elif isinstance(intent, Tap | Drop):
            self._corner_since = None

    def _let_staff_out(self) -> None:
        self._corner_since = None
        if isinstance(self.app.stack.top, Show):
            self.start_afresh()
        self.app.ui.input.ignore_held()
        if not self.kiosk.pin:
            self._leave()
        elif not isinstance(self.app.stack.top, PinPad):
            self.app.stack.push(PinPad(self.app, self._lock, self._leave))

    def _leave(self) -> None:
        self.log.write("Staff have left.")
        self.app.loop.stop()
