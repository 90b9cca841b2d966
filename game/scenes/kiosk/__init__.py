"""The game as it runs unattended, for visitors."""

from game.scenes.kiosk.attendant import Attendant, house_rules

__all__ = ["Attendant", "house_rules"]
