"""The game as it runs unattended, for visitors."""

from game.scenes.kiosk.supervisor import KioskSupervisor, kiosk_restrictions

__all__ = ["KioskSupervisor", "kiosk_restrictions"]
