"""The page that invents a creature of a chosen size, to play or to save."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Command
from game.invention import LARGEST, SMALLEST, discover_new, shape_number
from game.rules.creation import Creation
from game.scenes.common.app import App
from game.scenes.common.page import Page
from game.scenes.puzzle.kept_puzzle import KeptPuzzle
from game.scenes.workshop.editor import Editor
from game.storage.discoveries import Discoveries, Source, Waiting
from game.ui import drawing, theme
from game.ui.creatures.animated import AnimatedCreature
from game.ui.creatures.outfits import dress
from game.ui.creatures.patterns import PALETTE
from game.ui.layout import beside, between
from game.ui.widgets.basic import Label, Painting, Panel, Widget
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.picture_card import PictureCard, pale
from game.ui.widgets.stepper import Stepper

_PRESET_SIZES = (SMALLEST, 16, 24, 48, LARGEST)
_DEFAULT_TILES, _SHORT_GAME_TILES = 24, 16
_CONTROLS_WIDTH = 580
_MAX_TILE_EDGE = 130
_CHIRP_COUNT = 6


class DiscoverPage(Page):
    first_focus = "another"
    introduction = "say.mode.discover"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.size = _SHORT_GAME_TILES if app.restrictions.short_games else _DEFAULT_TILES
        self._discoveries = Discoveries(app.saves, app.family.current())
        self._begun_keys = self._discoveries.waiting(Source.DISCOVER)
        self.begun: Waiting | None = None  # set while a half-built creature is shown
        self._playing: Waiting | None = None
        if not self._show_begun():
            self._invent(self.size)

    def resume(self) -> None:
        super().resume()
        self._begun_keys = self._discoveries.waiting(Source.DISCOVER)
        if played := self._playing:
            self.begun = played if played.key in self._begun_keys else None
            self._playing = None

    def title(self) -> str:
        return self.words("discover.title")

    def banner_area(self) -> Rect:
        m = self.ui.m
        return between(m.area, m.area.top + m(theme.BUTTON) + 2 * m.gap)

    def content(self, area: Rect) -> Iterator[Widget]:
        m = self.ui.m
        heights = [112, 88, 120, 96, 120]
        if m.portrait:
            rows = m.column(_CONTROLS_WIDTH + 120, heights, midbottom=area.midbottom)
            card = between(area, bottom=rows[0].top - m.gap)
        else:
            area = area.clip(m.box(1760, 2000, center=area.center))
            rows = m.column(_CONTROLS_WIDTH, heights, midright=area.midright)
            card = beside(area, right=rows[0].left - 2 * m.gap)
        yield from self._card(card)
        yield from self._size_controls(rows[0], rows[1])
        yield from self._action_buttons(*rows[2:])

    def _card(self, card: Rect) -> Iterator[Widget]:
        m = self.ui.m
        face = PictureCard(m, card, m(104), border=16)
        yield Panel(card, theme.PAPER)
        yield Painting(face.window, partial(self._paint_creature, face))
        count = self.words("workshop.supply", count=len(self.creation.board))
        corner = m.box(260, 56, topright=m.inset(face.window, 24, 12).topright)
        yield Label(corner, count, align="right")
        yield Label(m.inset(face.footer, 24, 12), self.creation.name, theme.TITLE - 8, typed=True)

    def _size_controls(self, scale: Rect, fine: Rect) -> Iterator[Widget]:
        m = self.ui.m
        rects = m.row([100] * len(_PRESET_SIZES), 100, midbottom=scale.midbottom)
        for index, (size, rect) in enumerate(zip(_PRESET_SIZES, rects, strict=True)):
            yield Button(
                f"size-{size}",
                rect,
                partial(self._invent_with_sound, size),
                paint=partial(_paint_size, index),
                tone=Tone.of(size == self.size),
                tip=self.words("workshop.supply", count=size),
            )
        fewer, count, more = m.row([88, 300, 88], 88, center=fine.center)
        yield Label(count, self.words("workshop.supply", count=self.size), theme.HEADING)
        stepper = Stepper(self.size, range(SMALLEST, LARGEST + 1), self._invent_with_sound)
        yield stepper.fewer(fewer)
        yield stepper.more(more)

    def _action_buttons(self, first: Rect, second: Rect, last: Rect) -> Iterator[Button]:
        words, gap = self.words, self.ui.m.gap
        another = partial(self._invent_with_sound, self.size)
        yield Button("another", first, another, icon="dice", text=words("discover.another"))
        has_gallery = self.app.offers("workshop")
        has_begun = any(not self.begun or key != self.begun.key for key in self._begun_keys)
        if has_begun:
            yield Button(
                "begun",
                beside(second, right=second.centerx - gap // 2) if has_gallery else second,
                self._show_begun,
                icon="continue",
                text=words("discover.begun"),
            )
        if has_gallery:
            yield Button(
                "keep",
                beside(second, second.centerx + gap // 2) if has_begun else second,
                self._open_editor if self.gallery_key else self._save_to_gallery,
                icon="brush" if self.gallery_key else "gallery",
                text=words("discover.dress" if self.gallery_key else "discover.keep"),
            )
        yield Button(
            "play",
            last,
            self._play,
            icon="continue" if self.begun else "play",
            text=words("setup.start"),
            tone=Tone.GO,
            shortcut=Command.CONFIRM,
            sound="confirm",
        )

    def _paint_creature(self, face: PictureCard, canvas: Canvas, rect: Rect) -> None:
        m = self.ui.m
        face.draw_window(canvas, self._tint)
        self._animated.draw_in(canvas, m.inset(rect, 30), m(_MAX_TILE_EDGE))
        if self.begun:
            corner = rect.move(m(68), m(68)).topleft
            drawing.stamp(canvas, drawing.badge("continue", m(96), theme.GREEN), corner)

    def _invent(self, size: int) -> None:
        self.size = size
        found = discover_new(size, self.app.seed(), self._discoveries.recent_shapes)
        self._discoveries.note_shape(shape_number(found.picture))
        self._show(found.creation)

    def _show_begun(self) -> bool:
        """Show the half-built creature that is next, from the newest to the oldest and round."""
        keys = self._begun_keys[::-1]
        start = keys.index(self.begun.key) + 1 if self.begun else 0
        for key in keys[start:] + keys[:start]:
            if begun := self._discoveries.load(Source.DISCOVER, key):
                self._show(begun.creation, begun)
                return True
        return False

    def _play(self) -> None:
        self._playing = self.begun or self._discoveries.unsaved(Source.DISCOVER, self.creation)
        self.app.stack.push(KeptPuzzle(self.app, self._discoveries, self._playing))

    def _show(self, creation: Creation, begun: Waiting | None = None) -> None:
        self.creation = creation
        self.begun = begun
        self.gallery_key: str | None = None  # set once it is saved
        dressed = dress(creation, creation.outfit)
        accent = PALETTE[creation.outfit.paint_of(dressed.figures[0]).dye].accent
        self._tint = pale(accent)
        self._animated = AnimatedCreature(self.ui, dressed, halo=theme.PAPER)
        self._animated.wiggle()

    def _invent_with_sound(self, size: int) -> None:
        self._invent(size)
        self.ui.audio.play(f"chirp-{1 + len(self.creation.name) % _CHIRP_COUNT}")

    def _save_to_gallery(self) -> None:
        self.gallery_key = self.app.gallery.add(self.creation)
        self._animated.wiggle()
        self.ui.speak("say.discover.kept")
        self.say("gallery", self.words("say.discover.kept"), theme.GREEN)

    def _open_editor(self) -> None:
        kept = self.app.gallery.load(self.gallery_key) if self.gallery_key else None
        self.app.stack.push(Editor(self.app, kept or self.creation, self.gallery_key))


def _paint_size(index: int, canvas: Canvas, rect: Rect) -> None:
    """A snail that grows from button to button."""
    size = round(rect.height * (0.3 + 0.125 * index))
    drawing.stamp(canvas, drawing.icon("shape", size), rect.move(0, -size // 16).center)
