"""The screen on which a creature is built and dressed. Each change is saved at once."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from enum import Enum
from functools import partial

from pygame import Rect

from game.engine.input.intents import Command, Drag, Drop, Intent, Pick
from game.rules.creation import Creation
from game.rules.duel import MIDDLE
from game.rules.figures import Figure
from game.rules.grid import Cell
from game.scenes.common.app import App, Permission
from game.scenes.common.name_entry import NameEntry
from game.scenes.workshop import play_as
from game.scenes.workshop.appearance import title
from game.scenes.workshop.count_tool import Counting
from game.scenes.workshop.creature_tool import CreatureTool
from game.scenes.workshop.draft import WorkshopDraft
from game.scenes.workshop.editor_frame import Surround
from game.scenes.workshop.export_dialog import ExportDialog
from game.scenes.workshop.layout import StudioLayout
from game.scenes.workshop.live_creatures import LiveCreatures
from game.scenes.workshop.masterpiece_screen import MasterpieceScreen
from game.scenes.workshop.paint_tool import PaintTool
from game.scenes.workshop.palette import TOOL_PICTURES, paint_name, showing
from game.scenes.workshop.sticker_tool import StickerTool
from game.scenes.workshop.tile_palette import TilePalette
from game.scenes.workshop.view import WorkshopView, framed_near
from game.storage.gallery import Gallery
from game.ui import theme
from game.ui.board.board_input import BoardInput
from game.ui.board.state import BoardState
from game.ui.export.creature_picture import one_line
from game.ui.screen import Screen
from game.ui.widgets.basic import Painting, Widget
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.standard_buttons import back_button, redo_button, undo_button

_LONGEST_NAME = 24
_ZOOM = 1.3
_TABLE_TURN = 30
_DRESSING_EDGE = 130
_REFUSAL_ICONS = {"close-first": "wand", "ran-out": "tiles", "sticker-astray": "sticker"}


class Tool(Enum):
    BUILD = "build"
    PAINT = "paint"
    STICKERS = "stickers"
    COUNT = "count"


class Editor(Screen):
    """Without a `key`, the creation gets its place in the gallery when it is first changed."""

    first_focus = "table"

    def __init__(self, app: App, creation: Creation, key: str | None = None) -> None:
        super().__init__(app.ui)
        ui = app.ui
        self.app = app
        self.key = key
        self.tool = Tool.BUILD
        self.bench = WorkshopDraft(creation, self._changed, self._touched, self._no_room)
        self.menagerie = LiveCreatures(ui)
        self.view = WorkshopView(ui, self.menagerie)
        self.board_input = BoardInput(ui, self.view, self.bench)
        self.box = TilePalette(ui, self.board_input, self.bench, self.refuse)
        self.brush = PaintTool(ui, self.view, self.menagerie, self.bench)
        self.stickering = StickerTool(ui, self.view, self.menagerie, self.bench, self.refuse)
        self.counting = Counting(ui, self.view, self.menagerie)
        self._saved = creation
        self._dressed_before = bool(creation.board)
        self.menagerie.show(creation)
        self._show()

    @property
    def creation(self) -> Creation:
        return self.bench.creation

    @property
    def finger(self) -> CreatureTool | None:
        """What points at the table, when that is not the hand."""
        fingers = {Tool.PAINT: self.brush, Tool.STICKERS: self.stickering}
        return {**fingers, Tool.COUNT: self.counting}.get(self.tool)

    def enter(self) -> None:
        if not self.creation.board:
            self.ui.speak("say.workshop.build")

    def update(self, dt: float) -> None:
        super().update(dt)
        self.view.settle()

    def banner_area(self) -> Rect:
        return StudioLayout(self.ui.m).banner

    def build(self) -> Iterator[Widget]:
        layout, finger = StudioLayout(self.ui.m), self.finger
        pile = None if finger else self.box.stack(layout).pile
        self.view.place(
            self.ui.m.inset(layout.viewport, 40 if finger else 0),  # hats and horns need room
            most_edge=_DRESSING_EDGE if finger else theme.TILE_EDGE,
            supply=pile.center if pile else None,
        )
        yield finger or self.board_input
        yield Surround(layout.palette, self.view.camera, layout.viewport, pile)
        yield from self._tools(layout)
        yield from (finger or self.box).palette(layout)
        if finger is not self.stickering:
            yield from self._table_turns(layout)
        yield from self._history(layout)
        yield from self._header(layout)
        yield from self._onward(layout)
        if finger:
            yield from finger.on_top()
        else:
            yield Painting(layout.palette, lambda s, rect: self.box.paint(s, rect, self._pointer))

    def on_intent(self, intent: Intent) -> None:
        if self.finger is self.stickering and isinstance(intent, Drag | Drop):
            self.stickering.from_sheet(intent)
        elif (
            not (self.finger or self.board_input).handle_edit(intent)
            and intent is Command.TAKE_BACK
        ):
            self._travel(-1)

    def refuse(self, reason: str, cells: Iterable[Cell] = ()) -> None:
        key = f"say.workshop.{reason}"
        self.ui.audio.play("refuse")
        self.ui.speak(key)
        self.view.shake(cells)
        self.box.wand_beckons |= reason == "close-first"
        self.say(_REFUSAL_ICONS.get(reason, "warning"), self.words(key), theme.ORANGE)

    def use(self, tool: Tool) -> None:
        if tool is not Tool.BUILD and not self.menagerie.figures:
            self.refuse("close-first")
            return
        self._let_go()
        self.tool = tool
        self._dressed_before |= tool is not Tool.BUILD
        self.ui.speak(f"say.workshop.{tool.value}")
        if finger := self.finger:
            finger.begin()
        self._show()
        if not self.view.camera.manual:
            self.view.camera.recentre()

    def _tools(self, layout: StudioLayout) -> Iterator[Button]:
        inviting = bool(self.menagerie.figures) and not self._dressed_before
        for index, (tool, rect) in enumerate(zip(Tool, layout.tools, strict=True)):
            yield Button(
                tool.value,
                rect,
                partial(self.use, tool),
                paint=showing(TOOL_PICTURES[index]),
                tone=Tone.of(tool is self.tool),
                beckons=inviting and tool is Tool.PAINT,
                shortcut=Pick(index),
                tip=self.words(f"workshop.tool.{tool.value}"),
            )

    def _table_turns(self, layout: StudioLayout) -> Iterator[Button]:
        for side, way, rect in zip(("left", "right"), (-1, 1), layout.deeds(2), strict=True):
            angle = (self.creation.angle + way * _TABLE_TURN) % 360
            action = partial(self.bench.change, angle=angle)
            yield Button(f"table-{side}", rect, action, icon=f"table-{side}", sound="swish")

    def _history(self, layout: StudioLayout) -> Iterator[Button]:
        history = self.bench.history
        yield undo_button(layout.undo, partial(self._travel, -1), enabled=history.can_undo)
        yield redo_button(layout.redo, partial(self._travel, 1), enabled=history.can_redo)

    def _header(self, layout: StudioLayout) -> Iterator[Button]:
        camera, (farther, nearer, fit) = self.view.camera, layout.zooms
        yield back_button(layout.back, self._leave)
        yield Button("zoom-out", farther, partial(camera.zoom, 1 / _ZOOM), icon="zoom-out")
        yield Button("zoom-in", nearer, partial(camera.zoom, _ZOOM), icon="zoom-in")
        yield Button("fit", fit, camera.recentre, icon="fit", enabled=camera.manual)
        if self.app.allows(Permission.TYPE_NAMES):
            paint = partial(paint_name, self.ui, title(self.words, self.creation))
            yield Button("name", layout.name, self._rename, paint=paint)

    def _onward(self, layout: StudioLayout) -> Iterator[Button]:
        export, duel, puzzle = layout.onward
        built = bool(self.creation.board)
        if self.app.allows(Permission.EXPORT):
            yield Button("export", export, self._export, icon="export", enabled=built)
        if "duel" in self.app.restrictions.modes:
            yield Button("as-duel", duel, self._play_duel, icon="swords", enabled=built)
        tone = Tone.GO if self.menagerie.figures else Tone.PLAIN
        yield Button("as-puzzle", puzzle, self._play_puzzle, icon="play", tone=tone, enabled=built)

    def _changed(self, *, celebrate: bool = True) -> None:
        creation = self.creation
        if creation is not self._saved:
            self._save(creation)
            if born := self.menagerie.show(creation):
                self._welcome(born, celebrate=celebrate)
        if not self.menagerie.figures:
            self.tool = Tool.BUILD
        self._show()

    def _save(self, creation: Creation) -> None:
        gallery, self._saved = Gallery(self.app.saves), creation
        if self.key:
            gallery.save(self.key, creation)
        elif creation.board:
            self.key = gallery.add(creation)

    def _show(self) -> None:
        bench, view, building = self.bench, self.view, self.tool is Tool.BUILD
        bench.supply = self.creation.supply
        view.lifted = bench.lifted
        around = bench.board.frontier or frozenset((MIDDLE, *MIDDLE.neighbours))
        latest = [MIDDLE, *bench.board][-1]
        state = BoardState(
            board=bench.shown,
            free=around if building else frozenset(),
            faded=not building,
            framed=framed_near(around if building else bench.board.shore, latest),
            angle=self.creation.angle,
        )
        view.show(state)

    def _welcome(self, born: list[Figure], *, celebrate: bool) -> None:
        self.ui.audio.play("close")
        self.box.wand_beckons = False
        self.banner.hide()
        for figure in born:
            self.menagerie.being(figure).alive.awaken()
        masterpiece = next(filter(self.creation.is_masterpiece, born), None)
        if masterpiece and celebrate:
            dressed = self.menagerie.being(masterpiece).alive.dressed
            self.app.stack.push(MasterpieceScreen(self.app, dressed, len(masterpiece.cells)))

    def _no_room(self, reason: str) -> None:
        self.ui.audio.play("refuse")
        self.say("warning", self.words(f"refusal.{reason}"), theme.ORANGE)

    def _touched(self, cell: Cell) -> None:
        if self.bench.erasing and cell in self.bench.board:
            self.ui.audio.play("remove")
            self.bench.take(cell)
        elif not self.bench.erasing and not self.bench.tiles_left:
            self.refuse("ran-out", [cell])

    def _let_go(self) -> None:
        self.board_input.let_go()
        self.stickering.let_go()

    def _travel(self, steps: int) -> None:
        self._let_go()
        self.bench.history.seek(self.bench.history.cursor + steps)
        self._changed(celebrate=False)

    def _leave(self) -> None:
        self.ui.audio.stop_speaking()
        self.app.stack.pop()

    def _rename(self) -> None:
        if self.app.allows(Permission.TYPE_NAMES):
            name = one_line(self.creation.name)
            self.app.stack.push(
                NameEntry(self.app, name, lambda name: self.bench.change(name=name), _LONGEST_NAME)
            )

    def _export(self) -> None:
        self.app.stack.push(ExportDialog(self.app, self.creation))

    def _play_puzzle(self) -> None:
        if obstacle := play_as.puzzle_obstacle(self.menagerie.figures):
            self.refuse(obstacle)
        else:
            play_as.play_puzzle(self.app, self.creation)

    def _play_duel(self) -> None:
        if obstacle := play_as.duel_obstacle(self.creation.board):
            self.refuse(*obstacle)
        else:
            play_as.play_duel(self.app, self.creation.board)
