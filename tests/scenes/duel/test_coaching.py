import pytest

from game.bots.duel import coach
from game.engine.input.intents import Step
from game.rules.grid import Cell, Colour
from game.scenes.match.results import Results
from game.scenes.match.review import Review
from game.scenes.match.screen import MatchScreen
from game.storage.records.notation import read_tiles
from game.ui import theme
from game.ui.creatures.portraits import Mood
from tests.scenes.duel.test_mode import SHORT, StalledRunner, open_record, play, start

# Yellow is to move, and blue threatens to close at -1,3 and 0,2.
ATTACKED = "0,0@4 1,0@8\n0,1@12 -1,2@4\n2,-1@12 3,-1@4\n-2,2@12 -2,3@8\n"
THREAT = read_tiles("-1,3@4 0,2@4")
BLUNDER = read_tiles("4,-1@8 5,-2@4")
# Yellow could have closed in the third turn, and blue then closes it for yellow.
MISSED = "0,0@12 1,0@12\n0,-1@4 -1,0@12\n0,1@4 0,2@8\n2,-1@8 1,-1@12\n"


def threatened(table):
    return {cell for cell, colour in table.view.state.marks.items() if colour == theme.THREAT}


@pytest.mark.parametrize(
    ("headers", "coached"),
    [("coach-1: yes", True), ("coach-2: yes", False), ("coach-1: yes\nserious: yes", False)],
)
def test_only_a_coached_player_is_shown_an_attack_and_warned(launch, tmp_path, headers, coached):
    player = open_record(launch, tmp_path, f"{headers}\n{ATTACKED}")
    table = player.scene
    assert threatened(table) == {tile.cell for tile in THREAT if coached}
    assert (table.mode.mood(0) is Mood.WORRIED) == coached
    play(player, BLUNDER)
    assert (table.state.mover is Colour.YELLOW) == coached


def test_the_warning_shows_the_reply_and_confirming_again_plays_anyway(launch, tmp_path):
    player = open_record(launch, tmp_path, f"coach-1: yes\n{ATTACKED}")
    table = player.scene
    play(player, BLUNDER)
    assert set(table.view.state.ghosts.tiles) == set(THREAT)
    player.press("confirm")
    assert table.match.history.played[-1] == BLUNDER
    assert not table.view.state.ghosts
    assert not table.view.state.awake


def test_a_changed_turn_is_warned_of_afresh(launch, tmp_path):
    player = open_record(launch, tmp_path, f"coach-1: yes\n{ATTACKED}")
    table = player.scene
    play(player, BLUNDER)
    player.choose(BLUNDER[1].cell)
    assert not table.view.state.ghosts
    assert threatened(table)
    player.press("confirm")
    assert table.state.mover is Colour.YELLOW


def test_the_coach_warns_of_closing_the_wrong_colour(launch, tmp_path):
    record = "first: blue\ncoach-2: yes\n0,0@12 1,0@12\n0,-1@4 -1,0@12"
    player = open_record(launch, tmp_path, record)
    play(player, SHORT[2])
    assert "wrong colour" in player.scene.banner.message.text
    assert not player.scene.state.outcome


def test_a_hint_shows_where_with_its_reason_and_then_what(launch, tmp_path):
    player = open_record(launch, tmp_path, ATTACKED)
    table = player.scene
    player.press("hint")
    cells = {cell for cell, colour in table.view.state.marks.items() if colour == theme.PURPLE}
    assert "Parry" in table.banner.message.text
    assert table.mode.drafted() is None
    player.press("hint")
    assert {tile.cell for tile in table.mode.drafted()} == cells
    assert not coach.loses_at_once(table.state, table.mode.drafted())


def test_each_device_alone_sets_up_a_coached_game(anyone):
    table = start(anyone, "opponent-1", "options", "coach-1", "close")
    assert [(seat.strength, seat.coach) for seat in table.match.seats] == [(0, True), (1, False)]


def test_a_serious_match_has_no_coach_hint_undo_or_restart_even_when_continued(launch):
    player = launch()
    start(player, "options", "coach-1", "coach-2", "serious", "close")
    play(player, SHORT[0])
    player = launch()
    player.press("continue-duel")
    table = player.scene
    player.do("hint")
    player.press("undo")
    assert (table.turns.advice, len(table.state.board)) == (None, 2)
    assert not any(map(table.mode.coached, (0, 1)))
    player.press("pause")
    assert not player.scene.find("restart")


@pytest.mark.parametrize(("serious", "remark"), [("no", "attacks"), ("yes", "")])
def test_a_rival_is_happy_to_attack_unless_the_match_is_serious(launch, tmp_path, serious, remark):
    table = open_record(launch, tmp_path, f"computer-2: 2\nserious: {serious}\n{ATTACKED}").scene
    assert table.mode.opponents[1].remark == remark
    assert (table.mode.mood(1) is Mood.HAPPY) == bool(remark)


def test_a_rival_worries_under_attack(launch, tmp_path):
    table = open_record(launch, tmp_path, f"computer-1: 2\n{ATTACKED}").scene
    assert (table.mode.mood(0), table.mode.opponents[0].remark) == (Mood.WORRIED, "worries")


def test_each_device_alone_reviews_a_missed_win_and_plays_on_from_it(anyone, tmp_path):
    (tmp_path / "game.palago").write_text(f"game: duel\nserious: yes\n{MISSED}")
    anyone.supervisor.open(tmp_path / "game.palago")
    anyone.until(lambda: isinstance(anyone.scene, Results))
    anyone.press("review")
    review = anyone.scene
    anyone.until(lambda: review.moments)
    assert [(each.ply, each.lost) for each in review.moments if each.ply == 2] == [(2, False)]
    assert [each.lost for each in review.moments].count(True) == 1
    anyone.step()
    for _ in range(review.stop - 3):
        anyone.do(Step(-1, 0)) if anyone.uses_focus else anyone.press("previous")
    anyone.press("better")
    assert review.recap.view.state.awake
    anyone.press("play-on")
    assert isinstance(anyone.scene, MatchScreen)
    assert (anyone.scene.match.history.cursor, anyone.scene.match.serious) == (2, False)


def test_the_timeline_goes_to_a_turn_and_leaving_restores_the_ending(launch, tmp_path):
    player = open_record(launch, tmp_path, MISSED)
    recap = player.scene.recap
    player.press("review")
    player.tap(player.widget("timeline").place(player.app.ui, 3))
    assert Cell(0, 2) in recap.view.board
    player.press("better", "back", "back")
    duel = recap.roster.state
    assert dict(recap.view.board) == {cell: duel.board[cell] for cell in duel.closed[0].cells}
    assert [awake.creature.figures for awake in recap.view.state.awake] == [
        recap.roster.state.closed
    ]


def test_the_review_can_be_used_and_left_while_the_coach_still_thinks(launch, tmp_path):
    job_runner = StalledRunner()
    player = open_record(launch, tmp_path, MISSED, job_runner=job_runner)
    player.press("review", "next")
    assert isinstance(player.scene, Review)
    assert len(player.scene.recap.view.board) == 2
    player.press("back")
    assert job_runner.jobs[0].cancelled


def test_the_tick_looks_ready_only_for_a_whole_turn_and_a_warning_has_its_own_shape(
    launch, tmp_path
):
    player = open_record(launch, tmp_path, f"coach-1: yes\n{ATTACKED}")
    assert not player.widget("confirm").looks_ready
    player.lay(*BLUNDER)
    assert (player.widget("confirm").looks_ready, player.widget("confirm").icon) == (True, "check")
    player.press("confirm")
    assert player.widget("confirm").icon == "warning"
