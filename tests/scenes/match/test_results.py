import pytest

from game.scenes.match.podium import Podium
from game.scenes.match.results import Results
from game.ui.widgets.ribbon import Ribbon
from tests.scenes.duel.test_mode import SHORT, open_record, play


@pytest.fixture
def won(launch, tmp_path):
    player = open_record(launch, tmp_path, "0,0@12 1,0@12\n0,-1@4 -1,0@12\n")
    play(player, SHORT[-1])
    player.until(lambda: isinstance(player.scene, Results))
    return player


@pytest.mark.parametrize("size", [(800, 480), (1920, 1080), (720, 1280)])
def test_the_winner_stands_higher_and_larger_and_clear_of_the_creature(won, size):
    won.resize(size)
    results = won.scene
    (podium,) = (widget for widget in results.widgets if isinstance(widget, Podium))
    loser, winner = sorted(podium.steps(results.ui), key=lambda step: step.won)
    assert winner.seat == results.recap.roster.state.winner
    assert winner.block.top < loser.block.top
    assert winner.room.width > 2 * loser.room.width
    stage = results.recap.view.camera.viewport
    assert not stage.colliderect(podium.rect)
    assert stage.width * stage.height > size[0] * size[1] / 3


def test_the_ribbon_has_the_winners_colour_and_the_creature_a_pattern(won):
    recap = won.scene.recap
    (ribbon,) = (widget for widget in won.scene.widgets if isinstance(widget, Ribbon))
    assert ribbon.colour == recap.roster.colour(recap.roster.state.winner)
    assert all(awake.creature.costume.coat for awake in recap.view.state.awake)
    assert recap.view.state.awake


def test_confetti_keeps_off_the_face_and_the_words(won):
    results, seen = won.scene, 0
    for _ in range(25):
        won.wait(0.1)
        clear = [results.layout.words, *results.recap.view.faces()]
        assert len(clear) > 1
        for piece in results.confetti.flying():
            seen += 1
            assert piece.image.get_rect(center=piece.at).inflate(-4, -4).collidelist(clear) == -1
    assert seen > 500
