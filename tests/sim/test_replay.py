import json

import pytest

from pentacade.sim.errors import InputError
from pentacade.sim.replay import Replay, read_replay, write_replay
from pentacade.sim.run import Run
from pentacade.sim.script import expand, read_script
from pentacade.sim.setup import MapFiles, Setup
from tests.support.toy import ToyWorld

SETUP = Setup(
    "toy",
    "one",
    "walk",
    9,
    "abc",
    ("slow",),
    {"lives": 2},
    MapFiles("m", {"m": "{}"}),
    rules_version=3,
)


def recorded():
    run = Run(SETUP, ToyWorld())
    run.play(expand(read_script("10 right\n2 jump\n500 right")))
    return write_replay(Replay.of(run))


def test_a_replay_keeps_setup_inputs_result_and_track():
    replay = read_replay(recorded(), "run.json")
    assert (replay.rules_version, replay.setup) == (3, SETUP)
    assert [span.ticks for span in replay.spans] == [10, 2, 110]
    assert (replay.result["outcome"], replay.result["score"]) == ("won", 1)
    assert replay.track.x[:3] == [0, 96, 160]


def paths_in(content, path=()):
    for key, value in content.items():
        yield (*path, key)
        if isinstance(value, dict):
            yield from paths_in(value, (*path, key))


@pytest.mark.parametrize("wrong", [1.5, True, [None]])
def test_any_field_of_the_wrong_type_is_refused_in_a_sentence(wrong):
    for *parents, key in paths_in(json.loads(recorded())):
        content = holder = json.loads(recorded())
        for parent in parents:
            holder = holder[parent]
        holder[key] = wrong
        with pytest.raises(InputError, match=r"run\.json is (damaged|not a replay)"):
            read_replay(json.dumps(content).encode(), "run.json")


@pytest.mark.parametrize("data", [b"", recorded()[:-30], b"\xff\xfe\x00", b"[" * 100_000], ids=len)
def test_what_is_not_whole_json_is_refused(data):
    with pytest.raises(InputError, match="cut short or is not a replay"):
        read_replay(data, "run.json")


def test_a_newer_format_asks_for_an_update():
    with pytest.raises(InputError, match="newer Pentacade"):
        read_replay(recorded().replace(b'"version":1', b'"version":2'), "run.json")
