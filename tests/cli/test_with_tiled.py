"""Tiled itself opens and saves our maps, and they mean what they meant."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

from pentacade.catalogue import GAMES
from pentacade.tiled.files import read_tiled
from pentacade.tiled.kinds import is_map
from tests.support.command import pentacade
from tests.support.tiled_program import resaver

MAKERS = {game.id: game for game in GAMES if game.maps}
pytestmark = pytest.mark.parametrize("game", MAKERS.values(), ids=MAKERS)


@pytest.fixture
def resave(tmp_path):
    return resaver(tmp_path)


def meaning(game, path):
    tiled = read_tiled(path)
    tiles = {gid: replace(tile, image=Path(tile.image).name) for gid, tile in tiled.tiles.items()}
    return replace(tiled, path="", tiles=tiles), game.setup(map_path=path).level_hash


@pytest.mark.parametrize("suffix", [".json", ".tmx"])
def test_a_starter_survives_tiled_in_either_format(game, suffix, resave, tmp_path):
    path = tmp_path / f"starter{suffix}"
    pentacade("new", game.id, path)
    for kind in "json", "tmx":
        assert meaning(game, resave(path, kind)) == meaning(game, game.schema().starter)


@pytest.mark.sweep
def test_every_shipped_map_survives_tiled(game, resave):
    folder = game.schema().tileset.parent
    paths = [path for path in folder.glob("*.json") if is_map(path.name, path.read_bytes())]
    assert {path.stem for path in paths} >= {level.id for level in game.levels_of()}
    with ThreadPoolExecutor(4) as pool:
        copies = list(pool.map(lambda path: resave(path, "json"), paths))
    for path, copy in zip(paths, copies, strict=True):
        assert meaning(game, copy) == meaning(game, path), path.name
