from game.rules.party import QuickParty


def test_a_serious_match_with_the_quick_ending_has_no_hints(anyone):
    anyone.press("party", "options")
    assert not anyone.widget("quick-ending").enabled
    anyone.press("supply-24", "quick-ending", "serious", "close", "start")
    assert isinstance(anyone.scene.state, QuickParty)
    assert anyone.scene.match.serious
    assert not anyone.scene.find("hint")


def test_the_quick_ending_is_only_for_short_games(player):
    player.press("party", "options", "supply-24", "quick-ending", "supply-48", "close", "start")
    assert not isinstance(player.scene.state, QuickParty)
    assert player.scene.find("hint")
