"""Reads the players' cards on a screen."""

from game.ui.widgets.character import Character


def cards(screen):
    return [widget for widget in screen.widgets if isinstance(widget, Character)]


def score(screen, seat):
    return cards(screen)[seat].score


def lit_seat(screen):
    return next((seat for seat, card in enumerate(cards(screen)) if card.active), None)
