"""The screen on which a creature is built and dressed. Each change is saved at once."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial

from pygame import Rect

from game.engine.input.intents import Command, Drag, Drop, Intent
from game.rules.creation import Creation
from game.rules.duel import MIDDLE
from game.rules.figures import Figure
from game.rules.grid import Cell, Point
from game.scenes.common.app import App, Permission
from game.scenes.common.name_entry import NameEntry
from game.scenes.workshop import play_as
from game.scenes.workshop.appearance import title
from game.scenes.workshop.closed_figures import ClosedFigures
from game.scenes.workshop.count_tool import CountTool
from game.scenes.workshop.creature_tool import CreatureTool
from game.scenes.workshop.draft import WorkshopDraft
from game.scenes.workshop.draw_tool import DrawTool
from game.scenes.workshop.export_dialog import ExportDialog
from game.scenes.workshop.layout import EditorLayout
from game.scenes.workshop.masterpiece_screen import MasterpieceScreen
from game.scenes.workshop.more_dialog import MoreDialog
from game.scenes.workshop.paint_tool import PaintTool
from game.scenes.workshop.palette import paint_name
from game.scenes.workshop.palette_panel import PalettePanel
from game.scenes.workshop.sticker_tool import StickerTool
from game.scenes.workshop.tile_palette import TilePalette
from game.scenes.workshop.tool_tray import DRESSING, Tool, tool_tray
from game.ui import theme
from game.ui.board.board_input import BoardInput
from game.ui.board.state import BoardState, centres
from game.ui.board.view import BoardView
from game.ui.export.creature_picture import one_line
from game.ui.places.place import Place
from game.ui.screen import Screen
from game.ui.widgets.basic import Painting, Widget
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.standard_buttons import back_button, redo_button, undo_button

_LONGEST_NAME = 24
_ZOOM_FACTOR = 1.3
_BOARD_TURN_DEGREES = 30
_MAX_TILE_EDGE = 150
# In cells. Tiles further than this from the latest one are not kept in view.
_FARTHEST_FRAMED = 120
# In edges round each tile, so that hats and horns stay on the mat.
_HAT_ROOM = (0.45, 0.45), (0.45, -0.45), (-0.45, 0.45), (-0.45, -0.45)
_REFUSAL_ICONS = {
    "close-first": "wand",
    "draw": "edit",
    "ran-out": "tiles",
    "sticker-astray": "sticker",
}


class Editor(Screen):
    """Without a `key`, the creation is added to the gallery when it is first changed."""

    first_focus = "table"

    def __init__(self, app: App, creation: Creation, key: str | None = None) -> None:
        super().__init__(app.ui)
        ui = app.ui
        self.app = app
        self.key = key
        self.draft = WorkshopDraft(creation, self._changed, self._cell_chosen, self._record_full)
        self.closed = ClosedFigures()
        self.view = BoardView(ui)
        self.view.scenery = Place.WORKSHOP
        self.board_input = BoardInput(ui, self.view, self.draft)
        self.tile_palette = TilePalette(ui, self.board_input, self.draft, self.refuse)
        self.draw_tool = DrawTool(ui, self.view, self.closed, self.draft, self.refuse)
        self.paint_tool = PaintTool(ui, self.view, self.closed, self.draft)
        self.sticker_tool = StickerTool(ui, self.view, self.closed, self.draft, self.refuse)
        self.count_tool = CountTool(ui, self.view, self.closed)
        self._saved = creation
        self._has_dressed = bool(creation.board)
        self._figures = set(self.closed.update(creation))  # those of the saved creation
        self.tool = self._first_tool()
        self.draw_tool.begin()
        self._show()

    @property
    def creation(self) -> Creation:
        return self.draft.creation

    @property
    def creature_tool(self) -> CreatureTool | None:
        """The tool in use, or None while tiles are laid."""
        tools = self.draw_tool, None, self.paint_tool, self.sticker_tool, self.count_tool
        return dict(zip(Tool, tools, strict=True))[self.tool]

    def enter(self) -> None:
        if not self.creation.board:
            self.ui.speak("say.workshop.draw")

    def banner_area(self) -> Rect:
        return EditorLayout(self.ui.m).banner

    def build(self) -> Iterator[Widget]:
        layout, creature_tool = EditorLayout(self.ui.m), self.creature_tool
        dressing = self.tool in DRESSING
        pile = None if dressing else self.tile_palette.stack(layout).pile
        self.view.place(
            layout.viewport, max_edge=_MAX_TILE_EDGE, supply=pile.center if pile else None
        )
        yield creature_tool or self.board_input
        palette = list(self._palette(layout))
        panel = layout.palette_up_to(max((w.rect for w in palette), key=lambda rect: rect.bottom))
        yield PalettePanel(
            panel, self.view.camera, layout.viewport, None if creature_tool else pile
        )
        yield from self._tools(layout)
        yield from palette
        yield from self._history(layout)
        yield from self._header(layout)
        yield from self._share_buttons(layout)
        yield from self._last_buttons(layout)
        if creature_tool:
            yield from creature_tool.on_top()
        else:
            yield Painting(
                layout.palette, lambda s, rect: self.tile_palette.paint(s, rect, self._pointer)
            )

    def on_intent(self, intent: Intent) -> None:
        if self.creature_tool is self.sticker_tool and isinstance(intent, Drag | Drop):
            self.sticker_tool.drag_from_palette(intent)
        elif (
            not (self.creature_tool or self.board_input).handle_edit(intent)
            and intent is Command.TAKE_BACK
        ):
            self._step_history(-1)

    def refuse(self, reason: str, cells: Iterable[Cell] = ()) -> None:
        if reason == "close-first" and self.tool is Tool.DRAW:
            reason = "draw"
        key = f"say.workshop.{reason}"
        self.ui.audio.play("refuse")
        self.ui.speak(key)
        self.view.shake(cells)
        self.tile_palette.suggest_wand |= reason == "close-first"
        self.say(_REFUSAL_ICONS.get(reason, "warning"), self.words(key), theme.ORANGE)

    def use(self, tool: Tool) -> None:
        self._let_go()
        self.tool = tool
        self._has_dressed |= tool in DRESSING
        self.ui.speak(f"say.workshop.{tool.value}")
        if creature_tool := self.creature_tool:
            creature_tool.begin()
        self._show()
        if not self.view.camera.manual:
            self.view.camera.recentre()

    def _first_tool(self) -> Tool:
        """Drawing, which cuts no creature, unless there are only open shapes to go on with."""
        return Tool.BUILD if self.creation.board and not self.closed.figures else Tool.DRAW

    def _tools(self, layout: EditorLayout) -> Iterator[Widget]:
        tools = [tool for tool in Tool if self.closed.figures or tool not in DRESSING]
        suggested = None if self._has_dressed else Tool.PAINT
        return tool_tray(self.ui, layout, tools, self.use, chosen=self.tool, suggested=suggested)

    def _palette(self, layout: EditorLayout) -> Iterator[Widget]:
        if self.tool is Tool.DRAW:
            yield from self.tile_palette.supply(layout)
        yield from (self.creature_tool or self.tile_palette).palette(layout)
        if self.tool is Tool.BUILD and self.creation.board:
            yield from self._table_buttons(layout)

    def _table_buttons(self, layout: EditorLayout) -> Iterator[Button]:
        zoom, actions = self.view.camera.zoom, dict[str, Callable[[], None]]()
        for side, direction in ("left", -1), ("right", 1):
            angle = (self.creation.angle + direction * _BOARD_TURN_DEGREES) % 360
            actions[f"table-{side}"] = partial(self.draft.change, angle=angle)
        actions["zoom-out"] = partial(zoom, 1 / _ZOOM_FACTOR)
        actions["zoom-in"] = partial(zoom, _ZOOM_FACTOR)
        for (name, action), rect in zip(actions.items(), layout.actions(4), strict=True):
            yield Button(name, rect, action, icon=name, sound="swish")

    def _history(self, layout: EditorLayout) -> Iterator[Button]:
        """Undo stays while there is something to redo, so that it keeps the focus."""
        history = self.draft.history
        can_undo = history.can_undo or bool(self.draft.previewed)
        if can_undo or history.can_redo:
            yield undo_button(layout.undo, partial(self._step_history, -1), enabled=can_undo)
        if history.can_redo:
            yield redo_button(layout.redo, partial(self._step_history, 1), enabled=True)

    def _last_buttons(self, layout: EditorLayout) -> Iterator[Button]:
        camera = self.view.camera
        if camera.manual:
            yield Button("fit", layout.fit, camera.recentre, icon="fit")
        if self.creation.board:
            rect = layout.done if camera.manual else layout.done.union(layout.fit)
            text = "" if camera.manual else self.words("workshop.done")
            yield Button("finished", rect, self._leave, icon="check", text=text, tone=Tone.GO)

    def _header(self, layout: EditorLayout) -> Iterator[Button]:
        yield back_button(layout.back, self._leave)
        if self.app.allows(Permission.TYPE_NAMES):
            paint = partial(paint_name, self.ui, title(self.words, self.creation))
            yield Button("name", layout.name, self._rename, paint=paint)

    def _share_buttons(self, layout: EditorLayout) -> Iterator[Button]:
        more, puzzle, export = layout.share_buttons
        yield Button("workshop-more", more, self._more, icon="options")
        if self.creation.board:
            yield Button("as-puzzle", puzzle, self._play_puzzle, icon="play")
            if self.app.allows(Permission.EXPORT):
                yield Button("export", export, self._export, icon="export")

    def _changed(self, *, celebrate: bool = True) -> None:
        creation = self.creation
        new: list[Figure] = []
        self.closed.update(self.draft.previewed or creation)
        if creation is not self._saved:
            self._save(creation)
            before, self._figures = self._figures, set(self.closed.figures)
            if new := [figure for figure in self.closed.figures if figure not in before]:
                self._announce(new, celebrate=celebrate)
        if self.tool in DRESSING and not self.closed.figures:
            self.tool = self._first_tool()
        self._show(() if self.tool is Tool.DRAW else new)
        self.refresh()

    def _save(self, creation: Creation) -> None:
        gallery, self._saved = self.app.gallery, creation
        if self.key:
            if gallery.is_a_siblings(self.key):
                self.say("gallery", self.words("family.copy"), theme.GREEN)
            self.key = gallery.keep(self.key, creation)
        elif creation.board:
            self.key = gallery.add(creation)

    def _show(self, new: Collection[Figure] = ()) -> None:
        draft, view, building = self.draft, self.view, self.tool is Tool.BUILD
        draft.supply = self.creation.supply
        around = draft.board.frontier or frozenset((MIDDLE, *MIDDLE.neighbours))
        latest = [MIDDLE, *draft.board][-1]
        drawing = self.tool is Tool.DRAW
        framed = _centres_near(around if building or drawing else draft.board.shore, latest)
        if drawing:
            framed = self.draw_tool.sheet | framed
        elif not building:
            framed = frozenset((x + dx, y + dy) for x, y in framed for dx, dy in _HAT_ROOM)
        state = BoardState(
            board=draft.shown,
            free=around if building else frozenset(),
            awake=self.closed.awake(new, draft.lifted),
            faded=self.tool in DRESSING,
            underlay=self.draw_tool.dots if drawing else None,
            framed=framed,
            angle=self.creation.angle,
        )
        view.show(state, fly=drawing)

    def _announce(self, new: list[Figure], *, celebrate: bool) -> None:
        self.ui.audio.play("close")
        self.tile_palette.suggest_wand = False
        if self.tool is not Tool.DRAW or not self.tile_palette.runs_low:
            self.banner.hide()
        masterpiece = next(filter(self.creation.is_masterpiece, new), None)
        if masterpiece and celebrate:
            dressed = self.closed.family_of(masterpiece).dressed
            self.app.stack.push(MasterpieceScreen(self.app, dressed, len(masterpiece.cells)))

    def _record_full(self, reason: str) -> None:
        self.ui.audio.play("refuse")
        self.say("warning", self.words(f"refusal.{reason}"), theme.ORANGE)

    def _cell_chosen(self, cell: Cell) -> None:
        if self.draft.erasing and cell in self.draft.board:
            self.ui.audio.play("remove")
            self.draft.take(cell)
        elif not self.draft.erasing and not self.draft.tiles_left:
            self.refuse("ran-out", [cell])

    def _let_go(self) -> None:
        self.board_input.cancel_drag()
        self.sticker_tool.cancel_drag()
        self.draw_tool.finish()

    def _step_history(self, steps: int) -> None:
        self._let_go()
        self.draft.history.seek(self.draft.history.cursor + steps)
        self._changed(celebrate=False)

    def _leave(self) -> None:
        self._let_go()
        self.ui.audio.stop_speaking()
        self.app.stack.pop()

    def _rename(self) -> None:
        if self.app.allows(Permission.TYPE_NAMES):
            name = one_line(self.creation.name)
            self.app.stack.push(
                NameEntry(self.app, name, lambda name: self.draft.change(name=name), _LONGEST_NAME)
            )

    def _more(self) -> None:
        self.app.stack.push(MoreDialog(self.app, self.draft, self._play_duel))

    def _export(self) -> None:
        self.app.stack.push(ExportDialog(self.app, self.creation))

    def _play_puzzle(self) -> None:
        if refusal := play_as.puzzle_refusal(self.closed.figures):
            self.refuse(refusal)
        else:
            play_as.play_puzzle(self.app, self.creation)

    def _play_duel(self) -> None:
        if refusal := play_as.duel_refusal(self.creation.board):
            self.refuse(*refusal)
        else:
            play_as.play_duel(self.app, self.creation.board)


def _centres_near(cells: Collection[Cell], middle: Cell) -> frozenset[Point]:
    return centres(c for c in cells if abs(c.q - middle.q) + abs(c.r - middle.r) < _FARTHEST_FRAMED)
