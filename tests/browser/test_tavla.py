def test_tavla_is_set_up_and_played_by_touch(new_tab, address):
    tab = new_tab((390, 844), has_touch=True)
    tab.open(address)
    tab.run("game.hurry()")
    tab.tap("change:backgammon", "game:tavla", "no-hit-and-run", "play")
    tab.play_until("game.view.draft and len(game.referee.record.actions) > 4")
    assert tab.run("game.referee.state.position.no_hit_and_run")
    assert "Tavla to 5" in tab.words
    assert any(said.endswith("!") or "! " in said for said in [tab.words, *tab.announced])
