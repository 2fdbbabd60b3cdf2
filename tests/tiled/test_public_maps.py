"""Other people's maps, from the folder that PENTACADE_TILED_SAMPLES names, give known figures."""

import json
import os
from pathlib import Path

import pytest

from pentacade.sim.errors import InputError
from pentacade.tiled.files import gather, open_map

FOLDER = os.environ.get("PENTACADE_TILED_SAMPLES", "")
EXPECTED = json.loads(Path(FOLDER, "expected.json").read_text(encoding="utf-8")) if FOLDER else {}

pytestmark = pytest.mark.skipif(not FOLDER, reason="PENTACADE_TILED_SAMPLES is not set")


@pytest.mark.parametrize("name", [name for name in EXPECTED if "refuse" not in EXPECTED[name]])
def test_a_public_map_gives_its_figures(name):
    assert open_map(gather(Path(FOLDER, name))).figures() == EXPECTED[name]


@pytest.mark.parametrize("name", [name for name in EXPECTED if "refuse" in EXPECTED[name]])
def test_an_unsupported_public_map_is_refused_by_its_cause(name):
    with pytest.raises(InputError) as refusal:
        gather(Path(FOLDER, name))
    assert EXPECTED[name]["refuse"] in str(refusal.value).partition(": ")[2]
