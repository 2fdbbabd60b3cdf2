"""Each kind of text file that a user writes gives the same result however Windows saved it."""

from pathlib import Path

import pytest

from pentacade.games.imhotep.proofs.plans import read_plans
from pentacade.shell.game.pack import Branding, PackTable
from tests.support.command import pentacade

IN_EACH_ENCODING = pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def save_again(name, encoding):
    path = Path(name)
    path.write_text(path.read_text("utf-8"), encoding, newline="\r\n")


@IN_EACH_ENCODING
def test_a_list_of_levels(encoding):
    for name in "apple", "crème":
        pentacade("new", "bread", f"pack/tilesets/{name}.json")
    Path("pack/tilesets/levels.txt").write_text("crème\napple\n", encoding)
    levels = pentacade("levels", "bread", "--pack", "pack", "--json").json
    assert [level["id"] for level in levels] == ["crème", "apple"]


@IN_EACH_ENCODING
def test_a_rooms_plan_and_proof(encoding):
    pentacade("new", "imhotep", "cliff.json")
    plans = read_plans(Path("cliff.json"))
    save_again("cliff.plan", encoding)
    save_again("proofs/cliff.txt", encoding)
    assert read_plans(Path("cliff.json")) == plans
    assert pentacade("simulate", "imhotep", "--map", "cliff.json", "--bot").json["outcome"] == "won"
    assert pentacade("check", "imhotep", "cliff.json", "--solve", "--json").json["solvable"]


@IN_EACH_ENCODING
def test_the_link_of_a_replay_and_of_a_map(encoding):
    pentacade("simulate", "asteroids", "--bot", "--ticks", 30, "--record", "run.json")
    pentacade("new", "imhotep", "cliff.json")
    for name in "run.json", "cliff.json":
        link = pentacade("link", name).out
        save_again(name, encoding)
        assert link.startswith("pc1-")
        assert pentacade("link", name).out == link


def test_a_packs_title_keeps_the_joiner_of_an_emoji():
    title = "Cook \N{WOMAN}\N{ZERO WIDTH JOINER}\N{COOKING}"
    Path("pack.toml").write_text(f'title = "{title}"', "utf-8")
    assert Branding.of(PackTable.of(Path())).title == title
