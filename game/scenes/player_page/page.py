"""Six cards with what a player has won, built and played."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.rules.creation import Creation
from game.scenes.common import creature_art
from game.scenes.common.app import App
from game.scenes.common.page import Page
from game.scenes.duel.opponent_cards import draw_badge, draw_stars
from game.scenes.duel.seating import COMPUTERS, DuelSeating
from game.scenes.family.heads import paint_face, player_name
from game.scenes.menu.cards import CardPainter
from game.scenes.player_page.tallies import draw_bar, draw_count, draw_score
from game.scenes.puzzle.sprites import draw_creature, medal_sprite
from game.scenes.workshop.gallery_cards import thumbnail
from game.storage.gallery import Gallery
from game.storage.matches import Seat
from game.storage.players import FACES, Player
from game.storage.puzzle_progress import HelpLevel
from game.storage.results import Tally, results_of
from game.ui import drawing, theme
from game.ui.creatures.animated import AnimatedCreature
from game.ui.creatures.portraits import portrait
from game.ui.layout import beside, between
from game.ui.widgets.basic import Label, Painter, Painting, Widget
from game.ui.widgets.cup_art import cup_sprite
from game.ui.widgets.picture_card import PictureCard, pale

_CAPTION_HEIGHT = 58
_MOST_CREATIONS = 6
_MOST_SOLVED = 5
_NOT_YET_ALPHA = 0.35


class PlayerPage(Page):
    def __init__(self, app: App, player: Player) -> None:
        super().__init__(app)
        self.player = player
        self.results = results_of(app.saves, app.family, player.seat())
        face = creature_art.face(player.face) or creature_art.dressed(FACES[0])
        self._creature = AnimatedCreature(app.ui, face)
        gallery = Gallery(app.saves)
        own = [key for key in gallery.newest_first() if key in player.creations]
        self.creation_count = len(own)
        self._creations: list[Creation] = list(
            filter(None, map(gallery.load, own[:_MOST_CREATIONS]))
        )
        self._modes: list[tuple[CardPainter, Tally]] = []
        for mode in app.modes.values():
            kinds = mode.records or (mode.name,)
            tally = sum((self.results.games.get(kind, Tally()) for kind in kinds), Tally())
            if mode.card and tally.games:
                self._modes.append((CardPainter(app.ui, mode.name, mode.card), tally))

    def title(self) -> str:
        return player_name(self.words, self.player)

    def content(self, area: Rect) -> Iterator[Widget]:
        m = self.ui.m
        cards: list[tuple[str, str, Painter]] = [
            ("page.cups", theme.YELLOW, self._paint_cups),
            ("page.medals", theme.GREEN, self._paint_medals),
            ("page.creations", theme.ORANGE, self._paint_creations),
            ("page.badges", theme.BLUE, self._paint_badges),
            ("page.results", theme.PURPLE, self._paint_results),
            ("page.against", theme.PINK, self._paint_against),
        ]
        columns, rows = (2, 3) if m.portrait else (3, 2)
        width = min(((area.width + m.gap) / columns - m.gap) / m.scale, 640)
        height = min(((area.height + m.gap) / rows - m.gap) / m.scale, 520)
        for (key, tint, paint), rect in zip(
            cards, m.grid(area, len(cards), (width, height)), strict=True
        ):
            face = PictureCard(m, rect, m(_CAPTION_HEIGHT))
            yield Painting(rect, partial(self._paint_card, face, tint, paint))
            yield Label(m.inset(face.footer, 16, 6), self.words(key))

    def _paint_card(
        self, face: PictureCard, tint: str, paint: Painter, canvas: Canvas, rect: Rect
    ) -> None:
        m = self.ui.m
        drawing.panel(canvas, rect, m(theme.CORNER), theme.PAPER, theme.INK, m(theme.LINE), m(7))
        face.draw_window(canvas, pale(tint))
        paint(canvas, m.inset(face.window, 12, 8))

    def _paint_cups(self, canvas: Canvas, room: Rect) -> None:
        split, cups = room.left + round(room.width * 0.58), len(self.results.cups)
        self._creature.draw_in(canvas, self.ui.m.inset(beside(room, right=split), 6))
        shelf = beside(room, split)
        size = min(shelf.width, round(shelf.height * 0.7))
        cup = Rect(0, 0, size, size).move_to(center=(shelf.centerx, shelf.centery - size // 7))
        drawing.stamp(canvas, cup_sprite(size), cup.center, 1 if cups else _NOT_YET_ALPHA)
        draw_count(canvas, between(shelf, cup.bottom, cup.bottom + size // 3), cups)

    def _paint_medals(self, canvas: Canvas, room: Rect) -> None:
        """How many of each metal, over the creatures that won the best ones."""
        m, medals = self.ui.m, self.player.medals
        solved = sorted(filter(creature_art.face, medals), key=medals.__getitem__, reverse=True)
        counts = Counter(medals[key] for key in solved)
        top = between(room, bottom=room.top + round(room.height * 0.66)) if solved else room
        for level, rect in zip(reversed(HelpLevel), m.grid(top, 3, (170, 230)), strict=True):
            alpha = 1 if counts[level] else _NOT_YET_ALPHA
            medal = between(rect, bottom=rect.top + rect.width)
            drawing.stamp(canvas, medal_sprite(level, rect.width), medal.center, alpha)
            draw_count(canvas, between(rect, medal.bottom), counts[level])
        shown, row = solved[:_MOST_SOLVED], between(room, top.bottom)
        for key, rect in zip(shown, m.grid(row, len(shown), (130, 130)), strict=True):
            draw_creature(canvas, creature_art.dressed(key), rect)

    def _paint_creations(self, canvas: Canvas, room: Rect) -> None:
        m, shown = self.ui.m, self._creations
        for creation, rect in zip(shown, m.grid(room, len(shown), (340, 300)), strict=True):
            if found := thumbnail.soon(creation, rect.size):
                drawing.stamp(canvas, found[0], rect.center)
        if not shown:
            _draw_nothing_yet(canvas, room, "brush", theme.ORANGE)
        if self.creation_count > len(shown):
            draw_count(canvas, m.box(110, 64, bottomright=room.bottomright), self.creation_count)

    def _paint_badges(self, canvas: Canvas, room: Rect) -> None:
        """The duel's opponents, and the rating as stars once there is one."""
        m, results, rated = self.ui.m, self.results, bool(self.results.rating.games)
        stars = between(room, room.bottom - max(m(40), room.height // 7) * rated)
        places = m.grid(between(room, bottom=stars.top - m(6)), len(COMPUTERS), (170, 170))
        for strength, rect in zip(sorted(COMPUTERS), places, strict=True):
            beaten, face = (
                strength in results.beaten,
                DuelSeating().face(1, Seat(strength=strength)),
            )
            head = portrait(face, rect.width, theme.BLUE if beaten else theme.GREY)
            drawing.stamp(canvas, head, rect.center, 1 if beaten else _NOT_YET_ALPHA)
            badge = rect.scale_by(0.48).move_to(bottomright=rect.move(m(8), m(4)).bottomright)
            draw_badge(canvas, results, strength, badge)
        if rated:
            Label(beside(stars, right=stars.centerx), self.words("page.rating")).draw(
                self.ui, canvas
            )
            draw_stars(self.ui, canvas, beside(stars, stars.centerx), results.rating.strength)

    def _paint_results(self, canvas: Canvas, room: Rect) -> None:
        m = self.ui.m
        pitch = min(m(110), room.height // max(1, len(self._modes)))
        top = room.centery - pitch * len(self._modes) // 2
        for place, (card, tally) in enumerate(self._modes):
            row = between(room, top + place * pitch, top + (place + 1) * pitch)
            picture = beside(row, right=row.left + min(round(pitch * 1.5), row.width // 4))
            card.paint_picture(canvas, m.inset(picture, 0, 4))
            draw_bar(self.ui, canvas, beside(row, picture.right + m(10)), tally)
        if not self._modes:
            _draw_nothing_yet(canvas, room, "crown", theme.PURPLE)

    def _paint_against(self, canvas: Canvas, room: Rect) -> None:
        m = self.ui.m
        others = [other for other in self.app.family.players if other is not self.player]
        met = [other for other in others if other.number in self.results.against] or others
        for other, rect in zip(met, m.grid(room, len(met), (190, 230)), strict=True):
            score = between(rect, rect.bottom - max(m(34), rect.height // 4))
            paint_face(other.face, canvas, between(rect, bottom=score.top + m(6)))
            draw_score(self.ui, canvas, score, self.results.against.get(other.number, Tally()))
        if not met:
            _draw_nothing_yet(canvas, room, "people", theme.PINK)


def _draw_nothing_yet(canvas: Canvas, room: Rect, icon: str, colour: str) -> None:
    drawing.stamp(canvas, drawing.icon(icon, min(room.size) // 2, colour), room.center)
