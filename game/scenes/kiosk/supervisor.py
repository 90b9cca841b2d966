"""Runs a kiosk: the idle countdown, the reset between visitors, and the staff exit."""

from __future__ import annotations

from game.engine.input.intents import Command, Drag, Drop, Hover, Intent, Press, Tap
from game.scenes import modes
from game.scenes.common.app import App, Permission, Restrictions
from game.scenes.kiosk.attract_show import AttractShow
from game.scenes.kiosk.idle_countdown import IdleCountdown
from game.scenes.kiosk.idle_timer import IdleTimer
from game.scenes.kiosk.pin import PinLock, PinPad
from game.scenes.menu import Menu
from game.scenes.supervisor import Supervisor
from game.storage.day_table import DayTable
from game.storage.files.log import Log
from game.storage.kiosk_settings import Kiosk

# After waking, so that a double tap or a flat hand starts no game.
_IGNORE_INPUT_SECONDS = 0.4
_CORNER_HOLD_SECONDS = 5.0
_CORNER_SIZE = 160


def kiosk_restrictions(kiosk: Kiosk) -> Restrictions:
    allowed = {Permission.TYPE_NAMES} if kiosk.type_names else set()
    return Restrictions(frozenset(Permission) - allowed, kiosk.modes, kiosk.short_games, "rush")


class KioskSupervisor(Supervisor):
    """Each visitor starts with the settings that the app had at launch, and in `first_mode`."""

    def __init__(self, app: App, log: Log, kiosk: Kiosk, first_mode: str | None) -> None:
        super().__init__(app, log)
        self.kiosk = kiosk
        self._first_mode = first_mode
        app.day_table = DayTable()
        self._clock = app.ui.clock
        self._settings = app.settings
        self._idle_timer = IdleTimer(self._clock)
        self._lock = PinLock(self._clock, kiosk.pin, log.write)
        self._ignore_input_until = 0.0
        self._corner_since: float | None = None

    @property
    def pointing(self) -> bool:
        return super().pointing and not isinstance(self.app.stack.top, AttractShow)

    def intercept(self, intent: Intent) -> bool:
        active, idle = self._idle_timer.record(intent), self._idle
        top = self.app.stack.top
        if isinstance(top, IdleCountdown) and isinstance(intent, Hover):
            # The mouse is on its way to the button, and its click must not reach the game.
            if active:
                top.restart()
            return False
        self._watch_corner(intent)
        if self._corner_since is not None and isinstance(top, AttractShow):
            return True
        if idle and active:
            self._wake()
        if intent is Command.STAFF:
            self._start_staff_exit()
        elif idle or self._clock.now < self._ignore_input_until:
            if active:
                self.app.ui.input.ignore_held()
        else:
            return super().intercept(intent)
        return True

    def update(self, dt: float) -> None:
        super().update(dt)
        if not self.app.ui.input.pointer_down:
            self._corner_since = None
        since = self._corner_since
        if since is not None and self._clock.now - since >= _CORNER_HOLD_SECONDS:
            self._start_staff_exit()
        top = self.app.stack.top
        if isinstance(top, IdleCountdown) and top.over:
            self._reset_for_next_visitor()
        elif not self._idle and self._idle_timer.idle_seconds >= self.kiosk.idle_seconds:
            self.app.ui.input.ignore_held()
            self.app.stack.push(IdleCountdown(self.app))
        self.app.ui.audio.silenced = self.kiosk.silent_show and isinstance(
            self.app.stack.top, AttractShow
        )

    def start_afresh(self) -> None:
        self._corner_since = None
        self._idle_timer.reset()
        super().start_afresh()

    @property
    def _idle(self) -> bool:
        return isinstance(self.app.stack.top, IdleCountdown | AttractShow)

    def _wake(self) -> None:
        self._ignore_input_until = self._clock.now + _IGNORE_INPUT_SECONDS
        if isinstance(self.app.stack.top, AttractShow):
            self.start_afresh()
            if self._first_mode:
                modes.start(self.app, self._first_mode)
        else:
            self.app.stack.pop()

    def _reset_for_next_visitor(self) -> None:
        """The scenes are closed first, since one may save something as it leaves."""
        self.start_afresh()
        self.app.forget_visitor()
        self.app.apply(self._settings)
        self.app.stack.replace(AttractShow(self.app))

    def _watch_corner(self, intent: Intent) -> None:
        if isinstance(intent, Press | Drag):
            m = self.app.ui.m
            inside = m.box(_CORNER_SIZE).collidepoint(intent.at)
            if not (inside and isinstance(self.app.stack.top, Menu | AttractShow)):
                self._corner_since = None
            elif isinstance(intent, Press):
                self._corner_since = self._clock.now
        elif isinstance(intent, Tap | Drop):
            self._corner_since = None

    def _start_staff_exit(self) -> None:
        self._corner_since = None
        if isinstance(self.app.stack.top, AttractShow):
            self.start_afresh()
        self.app.ui.input.ignore_held()
        if not self.kiosk.pin:
            self._exit_for_staff()
        elif not isinstance(self.app.stack.top, PinPad):
            self.app.stack.push(PinPad(self.app, self._lock, self._exit_for_staff))

    def _exit_for_staff(self) -> None:
        self.log.write("Staff have left.")
        self.app.loop.stop()
