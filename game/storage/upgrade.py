"""Takes what release 1.0 kept for nobody in particular into the list of players.

Each step can be repeated, and the last one marks the upgrade as done. So a kill loses nothing.
"""

from __future__ import annotations

from msgspec import Struct

from game.storage.best_scores import all_entries
from game.storage.files.save_store import SaveStore
from game.storage.gallery import Gallery
from game.storage.last_seats import last_seats
from game.storage.matches import LONGEST_NAME, Seat
from game.storage.players import FACES, Family

_MODES_WITH_SEATS = ("duel", "party", "rainbow")


class _SchoolFile(Struct):
    done: list[str]


def open_family(saves: SaveStore) -> Family:
    family = Family(saves)
    if not family.upgraded:
        _upgrade(saves, family)
    return family


def _upgrade(saves: SaveStore, family: Family) -> None:
    """Each typed name becomes a player. All get the school ticks, and an only one the gallery."""
    seats = [seat for mode in _MODES_WITH_SEATS for seat in last_seats(saves, mode)]
    seats += [Seat(entry.name[:LONGEST_NAME], entry.face) for entry in all_entries(saves)]
    named = [seat for seat in seats if seat.name and not seat.by_computer]
    school = saves.read_json("school", _SchoolFile)
    for seat in named:
        if not family.named(seat.name):
            unused = (family.free_faces() or FACES)[0]
            family.add(seat.face or unused, seat.name, choose=False, coach=seat.coach)
    if school:
        for player in family.players or [family.current()]:
            player.school.update(school.done)
            player.save()
    if len(family.players) == 1:
        family.current().creations.update(Gallery(saves).newest_first())
        family.current().save()
    family.mark_upgraded()
