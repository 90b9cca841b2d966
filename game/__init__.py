"""Palago: creature puzzles, duels, party and rainbow games on yellow and blue hex tiles."""

__version__ = "2.0.0"
