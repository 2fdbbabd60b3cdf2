"""What a link holds, how long it is, and what is said of a bad one."""

import json
import random
import re
import shutil
from dataclasses import replace

import pytest

from pentacade.catalogue import GAMES
from pentacade.shell.game import find_game
from pentacade.shell.links.code import MAX_INFLATED_BYTES, read_code, write_code
from pentacade.shell.links.format import LevelLink, RunLink, code_of, read_link, setup_of
from pentacade.shell.links.making import Obstacle, level_link, run_link, seed_link, site_in
from pentacade.sim.errors import InputError
from pentacade.sim.replay import Replay
from pentacade.sim.script import expand
from tests.support.command import pentacade

SITE = "https://example.org/games/pentacade/"
BREAD, IMHOTEP, MONKEY = (find_game(GAMES, each) for each in ("bread", "imhotep", "monkey"))


def link_to(game, path):
    return level_link(game, game.setup(map_path=path), SITE, path.parent, 1234)


def bot_run(game, setup, ticks=600):
    run, bot = game.start(setup), game.bot(setup)
    while not run.over and run.ticks < ticks:
        run.step(bot(run.world))
    return Replay.of(run)


@pytest.fixture
def starter(tmp_path):
    assert pentacade("new", "bread", tmp_path / "cake.json").code == 0
    return tmp_path / "cake.json"


def check_our_levels(game, every):
    for path in list(game.schema().shipped())[::every]:
        setup, made = game.setup(map_path=path), link_to(game, path)
        link = read_link(made.text, GAMES)
        assert len(made.text) < 2000, path.name
        assert setup_of(link, game).level_hash == setup.level_hash
        assert json.loads(link.files.texts[path.name]) == json.loads(path.read_bytes())


@pytest.mark.parametrize("game", [BREAD, IMHOTEP], ids=lambda game: game.id)
def test_a_level_comes_through_whole_in_under_2000_characters(game):
    check_our_levels(game, every=11)


@pytest.mark.sweep
@pytest.mark.parametrize("game", [BREAD, IMHOTEP], ids=lambda game: game.id)
def test_so_does_every_level_of_ours(game):
    check_our_levels(game, every=1)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_a_run_comes_through_and_gives_its_result(game):
    replay = bot_run(game, game.setup(seed=5))
    received = read_link(run_link(game, replay, SITE, None).text, GAMES).replay
    run = game.start(received.setup)
    run.play(expand(received.spans))
    assert (received.setup, received.result) == (replay.setup, replay.result)
    assert not received.false_claims(run.summary())


def test_a_link_is_found_in_a_message_and_across_broken_lines(starter):
    text = link_to(BREAD, starter).text
    code = text.partition("#")[2]
    wrapped = "\r\n".join(re.findall(".{1,72}", code))
    forms = [code, f"Try this: <{text}>.", f"{text} and beat me", wrapped, f"http://pc1-a/#{code}"]
    assert {read_code(form) for form in forms} == {read_code(text)}
    assert re.fullmatch(r"pc1-[A-Za-z0-9_-]+A", code)


def test_a_link_that_is_cut_anywhere_says_so(starter):
    text = link_to(BREAD, starter).text
    for length in range(len(SITE) + len("#pc"), len(text) - 4):
        for ending in "", "…", "... Read more":
            if length >= len(SITE) + len("#pc1-") or not ending:
                with pytest.raises(InputError, match="cut short"):
                    read_link(text[:length] + ending, GAMES)


def test_a_changed_character_never_gives_another_level(starter):
    text, chance = link_to(BREAD, starter).text, random.Random(1)
    for _ in range(200):
        place = chance.randrange(len(SITE) + 9, len(text) - 5)
        changed = text[:place] + ("b" if text[place] == "a" else "a") + text[place + 1 :]
        with pytest.raises(InputError, match=r"damaged|cut short"):
            read_code(changed)


LEVEL = {"kind": "level", "game": "bread", "best_ticks": 0}


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (bytes(60 * MAX_INFLATED_BYTES), "holds too much"),
        (b"[" * 100_000, "damaged"),
        (b"\xff\xfe\xfd", "damaged"),
        (b'{"game": "bread", "seed": ' + b"9" * 9000 + b"}", "damaged"),
        ({"game": "chess"}, "does not have"),
        ({"game": ["bread"]}, "damaged"),
        (LEVEL, "damaged"),
        (LEVEL | {"map": {"path": "a", "files": {}}}, "damaged"),
        (LEVEL | {"map": {"path": "a", "files": {"a": {"layers": [{"data": 10**9}]}}}}, "damaged"),
        (LEVEL | {"best_ticks": -1, "map": {"path": "a", "files": {"a": ""}}}, "damaged"),
        ({"kind": "seed", "game": "monkey", "mode": "endless", "seed": 1 << 60}, "damaged"),
        ({"kind": "run", "game": "monkey", "setup": {}}, "damaged"),
    ],
    ids=lambda value: str(value[:20] if isinstance(value, bytes) else value)[:40],
)
def test_a_link_that_we_never_made_is_refused_in_a_sentence(data, words):
    code = write_code(data if isinstance(data, bytes) else json.dumps(data).encode())
    with pytest.raises(InputError, match=words):
        read_link(code, GAMES)


def test_a_later_version_asks_for_an_update():
    code = seed_link(MONKEY, MONKEY.modes[0], 1, "")
    with pytest.raises(InputError, match="newer Pentacade"):
        read_link(code.replace("pc1", "pc2", 1), GAMES)


def test_a_run_that_claims_more_ticks_than_it_holds_is_refused():
    replay = bot_run(MONKEY, MONKEY.setup(), 60)
    longer = replace(replay, result={**replay.result, "ticks": 61})
    with pytest.raises(InputError, match="damaged"):
        read_link(code_of(RunLink("monkey", longer), MONKEY), GAMES)


def test_a_noisy_level_is_too_large_for_a_link(starter):
    content, chance = json.loads(starter.read_bytes()), random.Random(2)
    content["noise"] = chance.randbytes(7000).hex()
    starter.write_text(json.dumps(content))
    assert link_to(BREAD, starter) == ("", Obstacle.TOO_LARGE)


@pytest.mark.parametrize("own", ["repainted", "backdrop", "music"])
def test_a_level_with_pictures_or_sounds_of_its_own_needs_a_file(starter, own):
    assert link_to(BREAD, starter).text
    content = json.loads(starter.read_bytes())
    if own == "repainted":
        shutil.copy(IMHOTEP.schema().tileset.with_suffix(".png"), starter.parent / "platforms.png")
    elif own == "backdrop":
        content["layers"].insert(0, {"type": "imagelayer", "name": "Sky", "image": "sky.PNG"})
    else:
        content["properties"].append({"name": "music", "type": "file", "value": "tune.ogg"})
    starter.write_text(json.dumps(content))
    assert link_to(BREAD, starter).obstacle is Obstacle.OWN_MEDIA


def test_a_long_proof_is_left_out_and_its_time_is_kept(tmp_path):
    pentacade("new", "imhotep", path := tmp_path / "room.json")
    proof, chance = tmp_path / "proofs/room.txt", random.Random(3)
    assert "proof.txt" in read_link(link_to(IMHOTEP, path).text, GAMES).files.texts
    proof.write_text(f"# {chance.randbytes(2000).hex()}\n{proof.read_text()}")
    made = level_link(IMHOTEP, setup := IMHOTEP.setup(map_path=path), SITE, tmp_path, 0)
    link = read_link(made.text, GAMES)
    assert "proof.txt" not in link.files.texts
    assert link.best_ticks == IMHOTEP.schema().proof_ticks(setup) > 0


@pytest.mark.parametrize(
    ("typed", "site"),
    [
        (" https://a.example/b/#old \n", "https://a.example/b/"),
        ("HTTP://[::1]:8555/?x=1", "HTTP://[::1]:8555/?x=1"),
        ("javascript:alert(1)", ""),
        ("https://a b", ""),
        ("https://", ""),
    ],
)
def test_only_a_web_address_begins_a_link(typed, site):
    assert site_in(typed) == site


@pytest.mark.parametrize("ending", ["json", "tmx"])
def test_the_command_prints_the_link_of_a_map(tmp_path, ending):
    pentacade("new", "imhotep", path := tmp_path / f"tomb.{ending}")
    printed = pentacade("link", path, "--site", SITE).out.strip()
    link = read_link(printed, GAMES)
    assert printed == f"{SITE}#{pentacade('link', path).out.strip()}"
    assert isinstance(link, LevelLink)
    assert setup_of(link, IMHOTEP).level_hash == IMHOTEP.setup(map_path=path).level_hash


def test_the_command_prints_the_link_of_a_replay_and_refuses_a_false_one(tmp_path):
    path = tmp_path / "run.json"
    summary = pentacade("simulate", "monkey", "--bot", "--ticks", 200, "--record", path).json
    replay = read_link(pentacade("link", path, "--site", SITE).out, GAMES).replay
    assert replay.result["digest"] == summary["digest"]
    path.write_text(path.read_text().replace(summary["digest"], "0" * 16))
    assert "claims" in pentacade("link", path).err


def test_the_command_says_what_is_wrong(starter):
    assert pentacade("link", starter, "--site", "example.org").code == 2
    assert pentacade("link", starter.with_name("none.json")).code == 1
    assert pentacade("link", starter.with_name("platforms.tsj")).code == 1
    starter.with_name("platforms.png").write_bytes(b"mine")
    refused = pentacade("link", starter)
    assert (refused.code, "pictures or sounds" in refused.err) == (1, True)
