import shutil
from dataclasses import replace
from pathlib import Path

from game.rules.history import History
from game.rules.party import Party
from game.rules.rating import Rating
from game.storage.files.save_store import SaveStore
from game.storage.matches import Match, Seat
from game.storage.players import Family
from game.storage.results import PlayerResults, Tally, enter_result, results_of

SAMPLE = Path(__file__).parents[1] / "samples" / "results-1.json"


def test_each_pair_of_players_is_compared_by_score():
    saves = SaveStore(None)
    family = Family(saves)
    ada, bo, cy = (family.add(face).seat() for face in ("cat", "frog", "goat"))
    ended = History(Party(5, 0, scores=(7, 3, 3, 9, 0)))
    match = Match("party", ended, (ada, bo, cy, Seat(strength=1), Seat()))
    enter_result(saves, family, match)
    enter_result(saves, family, replace(match, assisted=True))
    assert results_of(saves, family, ada).games == {"party": Tally(lost=2, assisted=1)}
    assert results_of(saves, family, bo).against == {
        1: Tally(lost=2, assisted=1),
        3: Tally(drawn=2, assisted=1),
    }
    assert results_of(saves, family, ada).against[2].won == 2
    assert results_of(saves, family, ada).rating == Rating()


def test_version_1_opens(tmp_path):
    (tmp_path / "guests").mkdir()
    shutil.copy(SAMPLE, tmp_path / "guests" / "results.json")
    saves = SaveStore(tmp_path)
    assert results_of(saves, Family(saves), Seat()) == PlayerResults(
        Rating(1.6, 1), {"duel": Tally(2, 0, 1, 1)}, {2: Tally(0, 0, 1, 0)}, {1, 6}, {6}
    )
    saves.close()
