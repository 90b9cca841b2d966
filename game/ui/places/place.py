"""The names of the places."""

from enum import Enum


class Place(Enum):
    """Where a screen is set. A creature's record names its habitat by one of these values."""

    POND = "pond"
    PICNIC = "picnic"
    CLOUDS = "clouds"
    SCHOOL = "school"
    WORKSHOP = "workshop"
    NIGHT_GARDEN = "night-garden"
    MEADOW = "meadow"
    FOREST = "forest"
    SEA = "sea"
    DESERT = "desert"
    MOUNTAIN = "mountain"
    CASTLE = "castle"
