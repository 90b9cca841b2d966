"""Who plays, and which controller each of them holds."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, replace

from game.engine.input.devices import Controller, Device, Input
from game.engine.input.intents import Command, Intent, Rotate, Step
from game.rules.rush import MOST_PLAYERS, Way
from game.scenes.match.seating import Seating
from game.storage.matches import Seat
from game.storage.players import FACES
from game.ui import theme


class RushSeating(Seating):
    def colour(self, index: int) -> str:
        return theme.RUSH_SEAT_COLOURS[index]


SEATING = RushSeating()


@dataclass(eq=False)
class Entrant:
    """A person without a `controller` gets the next one that is used."""

    seat: Seat
    controller: Controller | None = None
    young: bool = False  # whether this player gets easy berries of their own
    has_steered: bool = False


@dataclass
class RushLineUp:
    """People join it by a press, even in the middle of a round, unless it is `closed`."""

    entrants: list[Entrant]
    closed: bool = False
    family_faces: Collection[str] = ()  # which a newcomer gets only if no other is left

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(entrant.seat for entrant in self.entrants)

    @property
    def people(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if not entrant.seat.by_computer]

    @property
    def has_room(self) -> bool:
        return not self.closed and len(self.entrants) < MOST_PLAYERS

    def add(self, strength: int = 0) -> Entrant:
        """A guest or a computer, with a face that nobody has yet."""
        taken = {seat.face for seat in self.seats}
        face = min((f for f in FACES if f not in taken), key=self.family_faces.__contains__)
        self.entrants.append(Entrant(Seat(face=face, strength=strength)))
        return self.entrants[-1]

    def playing(self, way: Way) -> RushLineUp:
        """Computers play only against people, and someone who has no rival gets one."""
        line_up = replace(self, entrants=list(self.entrants) if way is Way.VERSUS else self.people)
        if way is Way.VERSUS and len(self.entrants) == 1:
            line_up.add(strength=1)
        return line_up

    def holder(self, controller: Controller) -> Entrant | None:
        return next((each for each in self.entrants if each.controller == controller), None)

    def seat_for(self, devices: Input, intent: Intent) -> Entrant | None:
        """Who sent an intent. A new controller takes a waiting person's seat, or else joins."""
        controller, steers = devices.controller, isinstance(intent, Step)
        self._free_unplugged(devices)
        entrant = self.holder(controller)
        other_half = self.holder(Controller(Device.KEYBOARD, 1 - controller.number))
        # One player may use both halves, such as the arrows and Space. Two both steer.
        shares_keyboard = not entrant and controller.device is Device.KEYBOARD
        if shares_keyboard and other_half and not (steers and other_half.has_steered):
            if not steers:
                return other_half
            entrant = other_half
        entrant = entrant or next((each for each in self.people if not each.controller), None)
        if entrant := entrant or (self.add() if self.has_room else None):
            entrant.controller = controller
            entrant.has_steered |= steers
        return entrant

    def _free_unplugged(self, devices: Input) -> None:
        for entrant in self.entrants:
            held = entrant.controller
            if held and held.device is Device.GAMEPAD and held.number not in devices.gamepads:
                entrant.controller = None


def turns_a_tile(intent: Intent) -> bool:
    """Whether a key or a button does."""
    return isinstance(intent, Rotate) or intent in (Command.SELECT, Command.CONFIRM)


def claims_a_seat(devices: Input, intent: Intent) -> bool:
    """Whether a key or a button does. On a pad, so do those that mean nothing in a round."""
    spare = intent in (Command.TAKE_BACK, Command.HINT, Command.OTHER)
    on_pad = devices.controller.device is Device.GAMEPAD
    return isinstance(intent, Step) or turns_a_tile(intent) or (spare and on_pad)
