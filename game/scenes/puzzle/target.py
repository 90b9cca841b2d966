"""The creature that a puzzle asks for: its tiles, pictures, name and sound."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from random import Random

from game.content.creatures import Creature, chirp, creature
from game.content.road import RoadStep, stretch_of
from game.rules.board import Board
from game.rules.figures import Figure
from game.rules.grid import Cell, Corner, Point
from game.rules.picture import Picture
from game.rules.puzzle import Puzzle
from game.rules.symmetry import Symmetry
from game.scenes.common import creature_art
from game.scenes.puzzle.corner_dots import dot_markup
from game.storage.puzzle_progress import HelpLevel
from game.ui import theme
from game.ui.context import Ui
from game.ui.creatures.costume import Costume, DressedCreature
from game.ui.creatures.outfits import dress, plain
from game.ui.creatures.random_outfit import random_outfit
from game.ui.places.place import Place
from game.ui.tiles import tile_art
from game.ui.tiles.outlines import border_path, turned

_SEAM = f'fill="none" stroke="{theme.SHAPE_SEAM}" stroke-width=".045"'


@dataclass(frozen=True)
class Target:
    """A shipped creature has its `creature`, and any other a `typed_name`."""

    puzzle: Puzzle
    dressed: DressedCreature
    sound: str
    typed_name: str = ""
    creature: Creature | None = None
    habitat: Place = Place.MEADOW

    @staticmethod
    def shipped(key: str) -> Target:
        found = creature(key)
        dressed, habitat = creature_art.dressed(key), Place(found.habitat)
        return Target(Puzzle(found.picture), dressed, found.call, creature=found, habitat=habitat)

    @staticmethod
    @lru_cache(maxsize=16)
    def of_step(step: RoadStep) -> Target:
        """A small puzzle lies in the home of the creature to which it leads."""
        if step.shipped:
            return Target.shipped(step.key)
        puzzle, angle = step.puzzle(), step.picture.angle
        figure = puzzle.figures[0]
        if len(figure.corners) == 1:
            dressed = DressedCreature((figure,), angle, plain(figure, angle, theme.YELLOW))
        else:
            dressed = dress(step.picture, random_outfit(figure, angle, Random(step.key)))
        habitat = Place(creature(stretch_of(step)[-1].key).habitat)
        return Target(puzzle, dressed, chirp(step.key), step.key.title(), habitat=habitat)

    @staticmethod
    def invented(picture: Picture, dressed: DressedCreature, title: str) -> Target:
        return Target(Puzzle(picture), dressed, chirp(title), typed_name=title)

    @property
    def angle(self) -> int:
        return self.puzzle.target.angle

    def title(self, ui: Ui) -> str:
        return self.creature.name(ui.words.language) if self.creature else self.typed_name

    def say_name(self, ui: Ui) -> None:
        if self.creature:
            ui.speak(self.creature.speech_key)

    @cached_property
    def shape(self) -> DressedCreature:
        """The shape alone, in the colours of its tiles."""

        def span(figure: Figure) -> int:
            qs, rs = zip(*figure.cells, strict=True)
            return int(max(qs) - min(qs) + max(rs) - min(rs))

        nested = sorted(self.puzzle.figures, key=span, reverse=True)
        markup = "".join(_shape_markup(figure, self.angle) for figure in nested)
        return DressedCreature(
            self.dressed.figures, self.angle, Costume("none", front=markup, reach=0.2)
        )

    @cached_property
    def outlined(self) -> DressedCreature:
        """The picture to build from: every line of the shape lies on top of the costume."""
        costume = self.dressed.costume
        borders = (border for figure in self.puzzle.figures for border in figure.borders)
        path = " ".join(border_path(border, self.angle) for border in borders)
        lines = "".join(
            f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>'
            for colour, width in ((theme.PAPER, 0.22), (theme.INK, 0.11))
        )
        eyes = "".join(eye.markup() for eye in costume.eyes)
        pupils = "".join(eye.pupil_markup() for eye in costume.eyes)
        # A line across a pupil would make the creature frown, so there it only shines through.
        front = f'{costume.front}{eyes}{lines}<g opacity=".8">{pupils}</g>'
        return replace(self.dressed, costume=replace(costume, front=front, eyes=()))

    def picture(self, level: HelpLevel) -> DressedCreature:
        """What the card shows at a level of help."""
        if level is HelpLevel.TRACE:
            return self.dressed
        return self.shape_on_cells if level is HelpLevel.SHAPE else self.outlined

    @cached_property
    def shape_on_cells(self) -> DressedCreature:
        """The shape as it lies on the table: on its cells, with a dot on each of its corners."""
        cells = [tile.cell for tile in self.puzzle.solution]
        behind = self._cells_markup(cells, f'fill="{theme.SHAPE_CELL}"')
        front = self.shape.costume.front + self._cells_markup(cells, _SEAM)
        front += self._dots_markup(self.puzzle.body)
        return replace(self.shape, costume=Costume("none", behind=behind, front=front))

    def bare_body(self, corners: frozenset[Corner], board: Board) -> DressedCreature:
        """A closed body on some of the creature's corners, with their dots and the tiles' seams."""
        figure = Figure(self.puzzle.figures[0].colour, corners, board)
        front = self._cells_markup(board, _SEAM) + self._dots_markup(corners)
        costume = Costume(theme.TILE_COLOURS[figure.colour], front=front)
        return DressedCreature((figure,), self.angle, costume)

    def _cells_markup(self, cells: Iterable[Cell], style: str) -> str:
        hexagon = tile_art.hexagon(self.angle, style)
        centres = (turned(cell.centre, self.angle) for cell in cells)
        return "".join(
            f'<g transform="translate({x:.4f} {y:.4f})">{hexagon}</g>' for x, y in centres
        )

    def _dots_markup(self, corners: frozenset[Corner]) -> str:
        return "".join(dot_markup(turned(corner.point, self.angle)) for corner in sorted(corners))

    def creature_as_built(self, overlay: Symmetry) -> DressedCreature:
        """The dressed creature, moved, turned and mirrored to match the player's tiles."""
        if overlay == Symmetry():
            return self.dressed
        dressed, costume = self.dressed, self.dressed.costume
        x, y = self._moved((0, 0), overlay)
        flip = -1 if overlay.mirrored else 1
        move = (
            f"translate({x:.4f} {y:.4f}) rotate({self.angle + _degrees(overlay)}) "
            f"scale({flip} 1) rotate({-self.angle})"
        )
        # The body goes along with the layers, so that its gradient turns too.
        body = f'<path d="{dressed.outline}" fill="{costume.fill}" fill-rule="evenodd"/>'
        behind, coat, front = (
            layer and f'<g transform="{move}">{layer}</g>'
            for layer in (costume.behind + body, costume.coat, costume.front)
        )
        places = (self._moved((eye.x, eye.y), overlay) for eye in costume.eyes)
        eyes = tuple(e._replace(x=x, y=y) for e, (x, y) in zip(costume.eyes, places, strict=True))
        board = overlay.board(self.puzzle.target.board)
        figures = tuple(
            Figure(overlay.colour(f.colour), frozenset(map(overlay.corner, f.corners)), board)
            for f in dressed.figures
        )
        moved_costume = replace(
            costume, fill="none", behind=behind, coat=coat, front=front, eyes=eyes
        )
        return DressedCreature(figures, self.angle, moved_costume)

    def _moved(self, upright: Point, overlay: Symmetry) -> Point:
        """Where a point of the upright picture is seen, once the creature lies like `overlay`."""
        x, y = turned(upright, -self.angle)
        x, y = turned((-x if overlay.mirrored else x, y), _degrees(overlay))
        dx, dy = Cell(*overlay.shift).centre
        return turned((x + dx, y + dy), self.angle)


def _degrees(overlay: Symmetry) -> int:
    return 120 * overlay.thirds + 180 * overlay.swapped


def _shape_markup(figure: Figure, angle: float) -> str:
    fills = theme.TILE_COLOURS[figure.colour], theme.TILE_COLOURS[figure.colour.other]
    return "".join(
        f'<path d="{border_path(border, angle)}" fill="{fills[index > 0]}" '
        f'stroke="{theme.INK}" stroke-width=".09"/>'
        for index, border in enumerate(figure.borders)
    )
