import pytest

from pentacade.catalogue import GAMES
from pentacade.shell.host.events import FileOffered, Resized
from tests.support.languages import WIDELY
from tests.support.legibility import layout_faults
from tests.support.player import DISPLAYS, Player

MAKERS = {game.id: game for game in GAMES if game.maps}
pytestmark = pytest.mark.parametrize("game", MAKERS.values(), ids=MAKERS)


def test_a_starter_dropped_in_another_game_finds_its_own_and_winning_it_leads_back(game):
    player = Player(game=next(other.id for other in GAMES if other is not game))
    name = f"{game.levels_of()[0].id}.json"  # it must not pass for that level
    player.send(FileOffered(name, game.schema().starter.read_bytes()))
    player.wait(0.3)
    player.click(name)
    player.click("Play")
    play = player.app.playing
    bot = game.bot(game.setup(map_path=game.schema().starter))
    while not play.run.over:
        play.step(bot(play.run.world))
    assert (player.summary["game"], player.summary["outcome"]) == (game.id, "won")
    player.wait(9)
    assert not game.progress(player.context.save_of(game.id)).fraction
    player.click("Leave the level")
    assert player.screen == "my levels"


@pytest.mark.parametrize("language", WIDELY)
def test_the_list_and_a_level_s_dialogs_fit_every_display(game, language):
    player, starter = Player(game=game.id, locale=language), game.schema().starter.read_bytes()
    player.send(FileOffered("cut.json", starter[:900]), FileOffered("whole.json", starter))
    player.wait(0.4)
    faults = []

    def look():
        for where, display in DISPLAYS.items():
            player.frame([Resized(display)], elapsed_s=0)
            faults.extend(f"{player.screen}, {where}: {each}" for each in layout_faults(player.app))

    look()
    for name in "cut.json", "whole.json":
        player.click(name)
        look()
        player.context.screens.top.rows()[-1].press()
        look()
        player.press("Escape")
    assert not faults, "\n".join(faults)
