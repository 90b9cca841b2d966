"""`Ui`: the clock, audio, input, words and metrics that every widget is given."""

from __future__ import annotations

from game.engine.graphics.draw_cache import DrawCache
from game.engine.loop import Loop
from game.ui import theme
from game.ui.layout import Metrics
from game.ui.places.backdrop import Backdrop
from game.ui.words import Words


class Ui:
    def __init__(self, loop: Loop) -> None:
        self.clock = loop.clock
        self.audio = loop.audio
        self.input = loop.input
        self.words = Words()
        self.board_cache = DrawCache()
        self.backdrop = Backdrop(loop.clock)
        self.high_contrast = False
        self.unsaved = False  # whether every screen shows the sign for that
        self._window = loop.window
        self._metrics = Metrics(loop.window.size)

    @property
    def m(self) -> Metrics:
        size, fullscreen = self._window.size, self._window.fullscreen
        if (self._metrics.window.size, self._metrics.fullscreen) != (size, fullscreen):
            self._metrics = Metrics(size, fullscreen=fullscreen)
        return self._metrics

    @property
    def muted(self) -> str:
        """The colour of text that matters less."""
        return theme.INK if self.high_contrast else theme.MUTED

    def contrasted(self, colour: str) -> str:
        """A colour of the theme, as strong as the contrast setting wants it."""
        return theme.HIGH_CONTRAST.get(colour, colour) if self.high_contrast else colour

    def speak(self, key: str) -> None:
        """Say the words of a `say.` key, if the language has a voice."""
        self.audio.speak(f"speech/{self.words.language}/{key.removeprefix('say.')}")
