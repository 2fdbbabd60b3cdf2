"""Pictures in a group load when they are first drawn."""

from pentacade.shell.host.requests import Load
from tests.support.player import Player


def runner_loads(player):
    paths = [each.path for each in player.requests if isinstance(each, Load)]
    return [path for path in paths if path.startswith("games/monkey/assets/card/runner-")]


def test_a_group_loads_once_it_is_drawn_and_again_on_the_next_visit():
    player = Player()
    player.wait(0.5)
    assert player.context.assets.has_sprite("monkey/runner-0")
    assert runner_loads(player) == []
    for visits in 1, 2:
        player.click("Coding Monkey")
        player.wait(0.5)
        assert runner_loads(player) == ["games/monkey/assets/card/runner-atlas-0.webp"] * visits
        player.press("Escape")
