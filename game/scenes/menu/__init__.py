"""The title menu."""

from game.scenes.menu.menu import Menu

__all__ = ["Menu"]
