"""A seeded monkey that plays the real game with every device, and checks what it comes across."""

from scripts.monkey.monkey import Monkey, Stuck, released

__all__ = ["Monkey", "Stuck", "released"]
