"""Links that have been shared open in every later release. Never edit a sample."""

import json
from pathlib import Path

import pytest

from pentacade.catalogue import GAMES
from pentacade.shell.game import find_game
from pentacade.shell.game.playthrough import Playthrough
from pentacade.shell.links.format import LevelLink, RunLink, read_link, setup_of

SAMPLES = {
    f"{path.parent.name} {name}": sample
    for path in sorted(Path(__file__).parent.glob("links-*/links.json"))
    for name, sample in json.loads(path.read_bytes()).items()
}


@pytest.mark.parametrize("sample", SAMPLES.values(), ids=SAMPLES)
def test_a_shared_link_still_holds_what_it_did(sample):
    link = read_link(sample["code"], GAMES)
    game = find_game(GAMES, link.game)
    if isinstance(link, LevelLink):
        setup, schema = setup_of(link, game), game.schema()
        assert (schema.title_of(setup), setup.level_hash) == (sample["title"], sample["level_hash"])
        assert link.best_ticks == schema.proof_ticks(setup) == sample["best_ticks"]
    elif isinstance(link, RunLink):
        assert game.can_replay(link.replay)
        playthrough = Playthrough(game, link.replay)
        playthrough.finish()
        assert (link.replay.result, playthrough.false_claims()) == (sample["result"], [])
    else:
        assert list(link) == sample["seed"]
