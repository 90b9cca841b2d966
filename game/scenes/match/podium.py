"""The players' characters on the steps of a podium, with the winner large in the middle."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple, Protocol

import pygame
from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import Sprite
from game.engine.graphics.svg import rasterise
from game.rules.grid import Point
from game.scenes.match.score_chart import ScoreChart, Scores
from game.scenes.match.seating import Roster
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.creatures.animated import AnimatedCreature, extent, picture
from game.ui.creatures.costume import DressedCreature
from game.ui.creatures.portraits import Mood, portrait
from game.ui.layout import between
from game.ui.text import outlined
from game.ui.widgets import character_art
from game.ui.widgets.basic import Label, Widget
from game.ui.words import Words

_CHART_SHARE = 0.17
_MOST_NAMED = 4
_WINNERS_EXTRA_WIDTH = 1.1  # in widths of the other steps, shared between the winners
_WIDEST_STEP = 460
_LEAST_STEP = 78
_RISE_SHARE = 0.12  # of the height, from the lowest step to the highest
_CROWD_RISE_SHARE = 0.17  # and on top of that, for winners who would hide their neighbours
_WINNERS_SHARE = 0.52  # of the width, that their characters may take
_CROWN_SHARE = 0.24  # of the winner's room
_HOP_SECONDS = 1.1
_ROUGH_EDGE = 12


class Contestants(Protocol):
    """The players of a match or of a game night."""

    @property
    def words(self) -> Words: ...

    @property
    def winners(self) -> tuple[int, ...]: ...

    def name(self, index: int) -> str: ...

    def face(self, index: int) -> DressedCreature | None: ...

    def colour(self, index: int) -> str: ...


def headline(roster: Contestants) -> str:
    winners = [roster.name(index) for index in roster.winners]
    if len(winners) == 1:
        return roster.words("results.wins", name=winners[0])
    if len(winners) == 2:
        return roster.words("results.pair", name=winners[0], other=winners[1])
    return roster.words("results.shared")


def podium(roster: Roster[Any, Any], area: Rect, course: Sequence[Scores]) -> Iterator[Widget]:
    """The podium of a game for points. It stands on a chart of the scores after each move."""
    chart = between(area, area.bottom - round(area.height * _CHART_SHARE))
    yield Podium(between(area, bottom=chart.top).inflate(-chart.height // 3, 0), roster, course[-1])
    yield ScoreChart(chart, tuple(course), tuple(map(roster.colour, range(len(course[-1])))))


class Step(NamedTuple):
    seat: int
    won: bool
    block: Rect
    room: Rect  # above the block, for the character


@dataclass(eq=False)
class Podium(Widget):
    rect: Rect
    roster: Contestants
    scores: Scores
    cups: bool = False  # the scores are games won, and are shown as cups

    def steps(self, ui: Ui) -> list[Step]:
        """From left to right. Their heights go by rank, so that a close game has clear steps."""
        m, area, winners = ui.m, self.rect, self.roster.winners
        merits = [(seat in winners, score) for seat, score in enumerate(self.scores)]
        ranked = sorted(range(len(merits)), key=merits.__getitem__, reverse=True)
        order, ranks = ranked[1::2][::-1] + ranked[::2], sorted(set(merits))
        shares = [
            1 + _WINNERS_EXTRA_WIDTH / len(winners) if seat in winners else 1 for seat in order
        ]
        unit = min(area.width / sum(shares), m(_WIDEST_STEP) / max(shares))
        left, steps = area.centerx - unit * sum(shares) / 2, []
        least = m(_LEAST_STEP + 30 * self._named)
        for seat, share in zip(order, shares, strict=True):
            rise = area.height * _RISE_SHARE * ranks.index(merits[seat]) / max(1, len(ranks) - 1)
            if seat in winners and len(order) > _MOST_NAMED:
                rise += area.height * _CROWD_RISE_SHARE
            column = Rect(left, area.top, round(unit * share), area.height)
            block = between(column, area.bottom - least - round(rise))
            room = between(column, bottom=block.top + m(12))
            if seat in winners:
                wider = area.width * _WINNERS_SHARE / len(winners) - room.width
                room.inflate_ip(max(0, wider), 0)
            steps.append(Step(seat, seat in winners, block, room))
            left += column.width
        return steps

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        steps = self.steps(ui)
        for step in steps:
            if step.won and not ui.high_contrast:
                size = round(min(step.room.width * 1.3, step.room.height) * 1.5)
                at = step.room.centerx, step.room.bottom - size * 0.27
                character_art.draw_glow(canvas, size, at)
        for step in sorted(steps, key=lambda step: step.block.height):
            self._draw_block(ui, canvas, step)
            self._draw_character(ui, canvas, step)

    @property
    def _named(self) -> bool:
        return 1 < len(self.scores) <= _MOST_NAMED

    def _draw_block(self, ui: Ui, canvas: Canvas, step: Step) -> None:
        m, block, colour = ui.m, step.block, self.roster.colour(step.seat)
        fill, line = drawing.mix(colour, theme.PAPER, 0.2), m(theme.LINE)
        drawing.panel(canvas, block, m(14), fill, theme.INK, line, m(7))
        top = between(block, bottom=block.top + m(24))
        drawing.panel(canvas, top, m(14), drawing.mix(colour, theme.PAPER, 0.6), theme.INK, line)
        front = between(block, top.bottom, block.bottom - line)
        if self._named:
            bare = self.cups and sum(self.scores) <= 1 and not self.scores[step.seat]
            size = theme.TEXT + 6 if bare or (self.cups and step.won) else theme.TEXT - 4
            name = between(
                m.inset(front, 8, 0), None if bare else front.bottom - m(size + 8 + 10 * self.cups)
            )
            Label(name, self.roster.name(step.seat), size).draw(ui, canvas)
            front = between(front, bottom=name.top + m(6))
        if self.cups:
            self._draw_cups(ui, canvas, front, self.scores[step.seat])
            return
        score = str(self.scores[step.seat])
        size = round(min(front.height * 0.82, front.width * 1.3 / max(2, len(score))))
        drawing.stamp(canvas, outlined(score, size, theme.PAPER, theme.INK), front.center)

    def _draw_cups(self, ui: Ui, canvas: Canvas, room: Rect, wins: int) -> None:
        """In a series, each cup has the number of wins beside it."""
        size = round(min(room.height * 0.86, room.width * 0.4))
        cup = drawing.badge("trophy", size, theme.YELLOW, theme.INK)
        if sum(self.scores) > 1:
            count = outlined(str(wins), size * 4 // 5, theme.PAPER, theme.INK)
            drawing.stamp(canvas, cup, room.move(-count.width // 2, 0).center)
            drawing.stamp(canvas, count, room.move(size // 2 + ui.m(4), 0).center)
        elif wins:
            drawing.stamp(canvas, cup, room.center)

    def _draw_character(self, ui: Ui, canvas: Canvas, step: Step) -> None:
        room, face = step.room, self.roster.face(step.seat)
        crown = round(min(room.size) * _CROWN_SHARE) * step.won
        width, height = room.width * 0.97, room.height - crown
        hop = abs(ui.clock.wave(_HOP_SECONDS)) * ui.m(14) if step.won else 0
        feet = room.centerx, room.bottom - round(hop)
        if face:
            bounds = extent(face)
            edge = min(width / bounds.width, height / bounds.height)
            body = Rect(0, 0, bounds.width * edge, bounds.height * edge).move_to(midbottom=feet)
            AnimatedCreature(ui, face, restless=step.won).draw_in(canvas, body)
            x, y = _top_of_head(face)
            head = body.left + (x - bounds.left) * edge, body.top + (y - bounds.top) * edge
        else:
            size = round(min(width * 0.8, height))
            body = Rect(0, 0, size, size).move_to(midbottom=feet)
            head = body.midtop
            mood, colour = Mood.HAPPY if step.won else Mood.CALM, self.roster.colour(step.seat)
            drawing.stamp(canvas, portrait(None, size, colour, mood), body.center)
        if step.won:
            drawing.stamp(canvas, _crown(crown), (head[0], head[1] - crown * 0.36))


@lru_cache(maxsize=8)
def _top_of_head(face: DressedCreature) -> Point:
    """The highest point of a creature above the middle of its eyes, and never below their top."""
    eyes = [eye.x for eye in face.costume.eyes[:2]]
    x, (image, origin) = sum(eyes) / len(eyes), picture(face, _ROUGH_EDGE)
    strip = Rect(origin[0] + (x - 0.3) * _ROUGH_EDGE, 0, 0.6 * _ROUGH_EDGE, image.height)
    top = image.subsurface(strip.clamp(image.get_rect())).get_bounding_rect(128).top
    brow = min(eye.y - eye.radius for eye in face.costume.eyes[:2])
    return x, min(brow, (top - origin[1]) / _ROUGH_EDGE)


@Sprite
def _crown(height: int) -> pygame.Surface:
    return rasterise(drawing.drawing("medals/crown"), (0, 0, 130, 100), (height * 13 // 10, height))
