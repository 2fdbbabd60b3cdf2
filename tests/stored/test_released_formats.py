"""Files as a released format stored them. Never edit one: add a folder for a new version."""

import json
from pathlib import Path
from random import Random

import pytest

from pentacade.catalogue import GAMES
from pentacade.shell.game import find_game
from pentacade.shell.game.playthrough import Playthrough
from pentacade.shell.host.events import FileOffered
from pentacade.shell.store.scores import Scores
from pentacade.sim.errors import InputError
from pentacade.sim.replay import read_replay
from pentacade.sim.script import read_script
from tests.support.command import pentacade
from tests.support.player import Player

FOLDER = Path(__file__).parent / "version-1"
HOME = {
    path.relative_to(FOLDER / "home").as_posix(): path.read_bytes()
    for path in (FOLDER / "home").rglob("*.json")
}
REPLAYS = [*sorted(FOLDER.glob("home/replays/*.json")), FOLDER / "replay-with-a-map.json"]


def imported():
    player = Player()
    player.send(FileOffered("progress.json", (FOLDER / "exported-progress.json").read_bytes()))
    player.click("Use these")
    return player


@pytest.mark.parametrize("opened", [lambda: Player(stored=HOME), imported], ids=["home", "export"])
def test_settings_progress_and_scores_open_whole(opened):
    app = opened().app
    assert (app.context.settings.music_volume, app.context.settings.calm) == (3, True)
    assert (app.context.settings.player_name, app.context.devices.label("KeyW")) == (
        "Zoë 山田",
        "Z",
    )
    assert app.navigator.find("bread").bindings.controls_of("KeyJ") == ["jump"]
    for game_id in "bread", "imhotep":
        assert find_game(GAMES, game_id).progress(app.context.save_of(game_id)).fraction > 0
    for game_id, mode in ("asteroids", "classic"), ("monkey", "endless"), ("roadhouse", "classic"):
        (stored,) = json.loads(HOME[f"save-{game_id}.json"])["scores"][mode]
        (entry,) = Scores(app.context.save_of(game_id), mode).entries()
        assert stored.items() <= entry._asdict().items()
        assert app.navigator.find(game_id).daily.best == 120


@pytest.mark.parametrize("path", REPLAYS, ids=lambda path: path.stem.partition("-")[0])
def test_a_stored_replay_verifies(path):
    assert pentacade("replay", path, "--verify").code == 0
    assert len(read_replay(path.read_bytes(), path.name).track.x) > 10


ADDED = Path(__file__).parent / "version-1-additions"


def test_a_whole_backup_brings_its_streak_and_its_level():
    player = Player()
    player.send(FileOffered("backup.json", (ADDED / "backup.json").read_bytes()))
    player.finish_writing()
    (line,) = player.game_of("roadhouse").scores("classic").entries()
    replay = read_replay(player.stored[f"replays/{line.replay}.json"], "streak")
    playthrough = Playthrough(find_game(GAMES, "roadhouse"), replay)
    playthrough.finish()
    assert (line.name, len(replay.legs), playthrough.false_claims()) == ("Zoë", 2, [])
    assert "levels/bread/room.json" in player.stored


def test_a_waiting_run_is_continued():
    (path,) = ADDED.glob("run.*.json")
    player = Player(stored={path.name: path.read_bytes()}, game="roadhouse", waiting_run=path.name)
    player.wait(1)
    assert (player.screen, player.summary["ticks"]) == ("pause", 60)
    assert len(player.app.playing.run.earlier) == 2


ODD_VALUES = [
    None,
    True,
    -1,
    0,
    10**30,
    1.5,
    "",
    "x" * 99,
    "\0\ud800",
    [],
    [[]],
    [{}],
    {},
    {"a": 1},
]


def mutated(data, chance):
    """With a value swapped for an odd one, or with some bytes spoilt."""
    if chance.random() < 0.15:
        at = chance.randrange(len(data))
        return data[:at] + chance.randbytes(chance.randrange(3)) + data[at + chance.randrange(9) :]
    content = json.loads(data)
    places, nests = [], [content]
    for nest in nests:
        keys = list(nest) if isinstance(nest, dict) else range(min(len(nest), 2))
        places += [(nest, key) for key in keys]
        nests += [nest[key] for key in keys if isinstance(nest[key], dict | list)]
    nest, key = chance.choice(places)
    nest[key] = chance.choice(ODD_VALUES)
    return json.dumps(content).encode()


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_the_app_opens_whatever_has_become_of_a_save(game):
    chance = Random(game.id)
    for _ in range(25):
        spoilt = {
            name: mutated(HOME[name], chance) for name in ("settings.json", f"save-{game.id}.json")
        }
        player = Player(stored=HOME | spoilt, games=[game])
        player.send()
        player.game_of(game.id).open()
        player.settle()
        for widget in player.context.screens.top.placed():
            player.game_of(game.id).open()
            player.settle()
            widget.press()
            player.send()
            assert player.texts()


def test_a_spoilt_replay_is_played_or_refused_in_a_sentence(tmp_path):
    chance, path, codes = Random(1), tmp_path / "replay.json", set()
    short = [
        each.read_bytes()
        for each in REPLAYS
        if json.loads(each.read_bytes())["result"]["ticks"] < 600
    ]
    for _ in range(150):
        path.write_bytes(mutated(chance.choice(short), chance))
        done = pentacade("replay", path, "--verify")
        assert (done.err.count("\n"), " verifies: " in done.err) == (1, done.code == 0)
        codes.add(done.code)
    assert codes == {0, 1, 3}


def test_a_spoilt_script_is_read_or_refused_with_its_line():
    chance, refusals = Random(1), []
    for _ in range(500):
        letters = list("30 right up # on\n2 +jump axis=-9\n1 slot=2 place=12,7 command=give%20a\n")
        for _ in range(chance.randint(1, 3)):
            letters[chance.randrange(len(letters))] = chance.choice("09-=,+%# \n\0é٣x")
        try:
            read_script("".join(letters))
        except InputError as fault:
            refusals.append(str(fault))
    assert 100 < len(refusals) < 500
    assert all(sentence.startswith("the script, line ") for sentence in refusals)
