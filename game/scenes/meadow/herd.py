"""What the creatures of one field do: walk, swim, eat, call and sleep.

Places are shares of the field, from 0 to 1 across and down, so they hold in any window.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from pygame import Vector2

from game.scenes.meadow.residents import Resident

POND_CENTRE, POND_RADII = Vector2(0.71, 0.64), Vector2(0.33, 0.38)
# Swimmers keep within this share of the way to the shore, which leaves room for their ripples.
SWIMMING_SHARE = 0.6
# Without input for this long, one after the other falls asleep.
BEDTIME_SECONDS = 30.0
JOY_SECONDS = 1.3
THROW_SECONDS = 0.55

_MOST_BERRIES = 8
_WALKING_SPEED, _RUNNING_SPEED = 0.04, 0.2
_STROLL = 0.22
_PERSONAL_SPACE = 0.18  # nobody strolls closer than this to another
_PAUSE_SECONDS = 2.0, 8.0
_NAP_SECONDS = 7.0, 14.0
_NAP_CHANCE = 0.1
_CALL_GAP_SECONDS = 7.0, 13.0
_CHEWING_SECONDS = 0.9
_BERRY_DISTANCE = 0.09
_SPOTS_TRIED = 40
_BODY_HEIGHT = 0.3
_BODY_SHAPE = Vector2(1, 0.35)


def in_pond(at: Vector2, share: float = 0.9) -> bool:
    """Whether a place lies within this share of the way from the pond's middle to its shore."""
    return ((at - POND_CENTRE).elementwise() / POND_RADII).length() < share


def within_field(at: Vector2) -> Vector2:
    return Vector2(min(1, max(0, at.x)), min(1, max(0, at.y)))


@dataclass(eq=False)
class Berry:
    at: Vector2
    flight: float = 0  # the seconds until it lands
    left: float = 1  # the share that is not eaten yet
    eater: Animal | None = None


@dataclass(eq=False)
class Animal:
    key: str
    resident: Resident
    at: Vector2  # of its feet
    pause: float  # the seconds until it thinks of something new
    goal: Vector2 | None = None
    heads_left: bool = True
    asleep: bool = False
    carried: bool = False
    in_egg: bool = False
    berry: Berry | None = None
    joy: float = 0  # the seconds for which it still jumps
    fed: bool = False  # whether that joy is about a berry
    meals: int = 0
    walked: float = field(default=0, init=False)  # seconds, which time its steps

    @property
    def swimming(self) -> bool:
        return in_pond(self.at) and not self.carried

    @property
    def eating(self) -> bool:
        return bool(self.berry and self.berry.left < 1)


class Herd:
    """`play` is given a sound and its volume. If it is `still`, nobody moves unasked."""

    def __init__(self, rng: Random, play: Callable[[str, float], None]) -> None:
        self.animals: list[Animal] = []
        self.berries: list[Berry] = []
        self.still = False
        self._rng = rng
        self._play = play
        self._quiet = 0.0  # the seconds since the last input
        self._next_call = rng.uniform(*_CALL_GAP_SECONDS)

    @property
    def moving(self) -> bool:
        return bool(self.berries) or any(
            animal.joy or animal.goal is not None or not (animal.asleep or self.still)
            for animal in self.animals
        )

    def add(self, key: str, resident: Resident) -> Animal:
        spots = [self._spot(resident.swims) for _ in range(_SPOTS_TRIED)]
        alone = Vector2(POND_CENTRE if resident.swims else (0.3, 0.5))
        at = max(spots, key=self._elbow_room) if self.animals else alone
        animal = Animal(key, resident, at, self._rng.uniform(0.5, _PAUSE_SECONDS[1]))
        animal.heads_left = at.x > 0.5
        self.animals.append(animal)
        return animal

    def stir(self) -> None:
        """Somebody is there, so bedtime is put off."""
        if self._quiet > BEDTIME_SECONDS:
            for animal in self.animals:
                animal.pause = self._rng.uniform(0.2, 2.5)
        self._quiet = 0

    def pet(self, animal: Animal, volume: float = 1) -> None:
        animal.asleep, animal.joy, animal.fed = False, JOY_SECONDS, False
        self._halt(animal)
        self._play(animal.resident.call, volume)

    def lift(self, animal: Animal) -> None:
        if animal.berry:
            animal.berry.eater = None
        animal.berry, animal.carried = None, True
        self.pet(animal)

    def put_down(self, animal: Animal) -> None:
        animal.carried = False
        self._halt(animal)
        self._play("paint" if animal.swimming else "place", 0.7)

    def call_to(self, at: Vector2) -> None:
        """The nearest one comes over."""
        if animal := self._nearest_free(at):
            self.pet(animal, 0.6)
            animal.goal = within_field(at)

    def throw_berry(self, to: Animal | None = None) -> None:
        """It lands in front of an animal: by default the one that has had the fewest."""
        to = to or min(self._free(), key=lambda animal: animal.meals, default=None)
        if to:
            side = -1 if (to.heads_left and to.at.x > 0.15) or to.at.x > 0.85 else 1
            self.drop_berry(to.at + Vector2(side * _BERRY_DISTANCE, 0.02), to, THROW_SECONDS)

    def drop_berry(self, at: Vector2, to: Animal | None = None, flight: float = 0) -> None:
        if len(self.berries) < _MOST_BERRIES:
            self.berries.append(Berry(within_field(at), flight))
            if to in self._free() and to:
                self._send(to, self.berries[-1])

    def update(self, dt: float) -> None:
        self._quiet += dt
        for berry in self.berries:
            berry.flight = max(0, berry.flight - dt)
            if not berry.eater and (animal := self._nearest_free(berry.at)):
                self._send(animal, berry)
        for animal in self.animals:
            animal.joy = max(0, animal.joy - dt)
            if not (animal.carried or animal.in_egg):
                self._act(animal, dt)
        self._next_call -= dt
        if self._next_call < 0:
            self._next_call = self._rng.uniform(*_CALL_GAP_SECONDS)
            awake = [animal for animal in self._free() if not animal.asleep]
            if awake and self._quiet < BEDTIME_SECONDS and not self.still:
                self.pet(self._rng.choice(awake), 0.35)

    def _act(self, animal: Animal, dt: float) -> None:
        if animal.goal is not None:
            self._walk(animal, animal.goal, dt)
        elif animal.berry:
            self._eat(animal, animal.berry, dt)
        else:
            animal.pause -= dt
            if animal.pause < 0:
                self._decide(animal)

    def _walk(self, animal: Animal, goal: Vector2, dt: float) -> None:
        hurries = animal.berry or animal.joy
        if abs(goal.x - animal.at.x) > 0.01:
            animal.heads_left = goal.x < animal.at.x
        animal.at = animal.at.move_towards(
            goal, dt * (_RUNNING_SPEED if hurries else _WALKING_SPEED)
        )
        animal.walked += dt * (1.8 if hurries else 1)
        if animal.at == goal:
            self._halt(animal)

    def _eat(self, animal: Animal, berry: Berry, dt: float) -> None:
        animal.heads_left = berry.at.x < animal.at.x
        if berry.flight:
            return
        berry.left -= dt / _CHEWING_SECONDS
        if berry.left <= 0:
            self.berries.remove(berry)
            animal.berry = None
            animal.meals += 1
            self.pet(animal)
            animal.fed = True

    def _decide(self, animal: Animal) -> None:
        rng = self._rng
        self._halt(animal)
        if self._quiet > BEDTIME_SECONDS:
            animal.asleep = True
        elif animal.asleep or self.still:
            animal.asleep = False
        elif animal.swimming == animal.resident.swims and rng.random() < _NAP_CHANCE:
            animal.asleep, animal.pause = True, rng.uniform(*_NAP_SECONDS)
        else:
            animal.goal = self._stroll(animal)

    def _stroll(self, animal: Animal) -> Vector2:
        """A roomy place nearby in its own element, or else the shortest way back to that."""
        swims = animal.resident.swims
        spots = [self._spot(swims) for _ in range(_SPOTS_TRIED)]
        near = [
            spot
            for spot in spots
            if spot.distance_to(animal.at) < _STROLL and in_pond((spot + animal.at) / 2) == swims
        ]
        if not near:
            return min(spots, key=animal.at.distance_to)
        best = max(near, key=lambda spot: self._elbow_room(spot, animal))
        room = self._elbow_room(best, animal)
        crowded = room < min(_PERSONAL_SPACE, self._elbow_room(animal.at, animal))
        return animal.at if crowded and animal.swimming == swims else best

    def _spot(self, in_water: bool) -> Vector2:
        while True:
            at = Vector2(self._rng.random(), self._rng.random())
            hides_pond = in_pond(at, 1.2) or in_pond(at - (0, _BODY_HEIGHT), 1.2)
            if in_pond(at, SWIMMING_SHARE) if in_water else not hides_pond:
                return at

    def _elbow_room(self, at: Vector2, of: Animal | None = None) -> float:
        """How far it is to the nearest other one. Bodies are higher than wide, in shares."""
        places = (a.at if a.goal is None else a.goal for a in self.animals if a is not of)
        return min((((p - at).elementwise() * _BODY_SHAPE).length() for p in places), default=1)

    def _halt(self, animal: Animal) -> None:
        animal.pause, animal.walked = self._rng.uniform(*_PAUSE_SECONDS), 0
        if not animal.berry or animal.at == animal.goal:
            animal.goal = None

    def _send(self, animal: Animal, berry: Berry) -> None:
        animal.asleep, animal.berry, berry.eater = False, berry, animal
        side = 1 if animal.at.x > berry.at.x else -1
        animal.goal = within_field(berry.at + Vector2(side * _BERRY_DISTANCE / 2, -0.01))

    def _free(self) -> list[Animal]:
        return [a for a in self.animals if not (a.carried or a.in_egg or a.berry)]

    def _nearest_free(self, at: Vector2) -> Animal | None:
        return min(self._free(), key=lambda animal: animal.at.distance_to(at), default=None)
